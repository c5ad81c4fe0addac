/* The main menu, and its list of more games. */
#include "flow/activities/activities.h"

/* Records read per slice of the search for a game to continue, so that keys never wait for it. */
enum { SEARCH_SLICE = 100 };

typedef struct {
    Activity activity;
    Library library;
    size_t searched; /* once `found`, the index of the latest unfinished game */
    bool found;
    Text summary;
} Menu;

/* In line mode's order, which a new entry must not disturb. The games have the ids that follow. */
enum {
    ID_CONTINUE,
    ID_LEARN,
    ID_PRACTICE,
    ID_SET_UP,
    ID_PAST,
    ID_PROGRESS,
    ID_QUIT,
    ID_NEXT_UP,
    ID_EXPLORE,
    ID_MORE_GAMES,
    ID_FIRST_GAME
};

static Item *add_game(Scene *scene, size_t row) {
    const Rules rules = {.game = registry_games[row]};
    Item *item = scene_add_item(scene, ITEM_ENTRY, say_game(&rules), rules.game->words->about);
    item->id = ID_FIRST_GAME + row;
    return item;
}

static void open_game(App *app, size_t id) {
    const GameSettings settings = dealer_usual_settings(registry_games[id - ID_FIRST_GAME]);
    game_open(app, &settings, NULL);
}

static bool choose_game(Activity *activity, const Action *action) {
    if (action->request == REQUEST_PICK) {
        activity->closed = true;
        open_game(activity->app, scene_selected(&activity->scene)->id);
    }
    return action->request == REQUEST_PICK;
}

static void open_more_games(App *app) {
    static const ActivityType type = {.act = choose_game};
    Scene *scene = &((Activity *)app_push(app, &type, sizeof(Activity), SCENE_LIST))->scene;
    scene_set_title(scene, "More games");
    for (size_t i = REGISTRY_FEATURED; i < registry_count; i++) {
        const Rules rules = {.game = registry_games[i]};
        text_set(&add_game(scene, i)->about, rules.game->words->rules(&rules).brief);
    }
}

static void open_mixed_practice(App *app) {
    practice_open(app, SKILL_COUNT);
}

static void open_explore(App *app) {
    explore_open_dealt(app, &(Rules){.game = &nim_game});
}

static const struct {
    const char *label;
    const char *about;
    void (*open)(App *app);
} entries[ID_FIRST_GAME] = {
    [ID_CONTINUE] = {"Continue", "", NULL},
    {"Learn", "how to win, step by step", lesson_list_open},
    {"Practice", "drills at your own level", open_mixed_practice},
    {"Set up a game", "rules, opponent and board", setup_open},
    {"Past games", "resume or review", past_open},
    {"Progress", "skills, lessons, results", progress_open},
    [ID_QUIT] = {"Quit", "", app_quit},
    [ID_NEXT_UP] = {"Next up", "", next_up_open},
    [ID_EXPLORE] = {"Explore", "edit a board, and see who wins", open_explore},
    [ID_MORE_GAMES] = {"More games", "all of them Nim in disguise", open_more_games},
};

static void list_games(Scene *scene) {
    for (size_t i = 0; i < REGISTRY_FEATURED; i++) {
        add_game(scene, i)->number = i + 1;
    }
}

static void list_entries(Menu *menu) {
    static const size_t order[] = {ID_CONTINUE, ID_LEARN,   ID_PRACTICE,   ID_SET_UP,  ID_PAST,
                                   ID_PROGRESS, ID_EXPLORE, ID_MORE_GAMES, ID_NEXT_UP, ID_QUIT};
    Scene *scene = &menu->activity.scene;
    const size_t chosen = scene->list.count > 0 ? scene_selected(scene)->id : ID_FIRST_GAME;
    scene_clear_items(scene);
    list_games(scene);
    const size_t numbered = scene->list.count + (menu->found ? 1 : 0);
    for (size_t i = menu->found ? 0 : 1; i < COUNT_OF(order); i++) {
        const size_t id = order[i];
        const char *about = id == ID_CONTINUE  ? menu->summary.data
                            : id == ID_NEXT_UP ? next_up_say(menu->activity.app)
                                               : entries[id].about;
        Item *item = scene_add_item(scene, ITEM_ENTRY, entries[id].label, about);
        item->id = id;
        item->number = numbered + id;
    }
    scene->list.selected = 0;
    for (size_t i = 0; i < scene->list.count; i++) {
        scene->list.selected = scene->list.items[i].id == chosen ? i : scene->list.selected;
    }
}

/* A long record is read only once the menu is on show. */
static void search(Menu *menu, bool is_shown) {
    const size_t end = min_size(menu->searched + SEARCH_SLICE, menu->library.count);
    while (!menu->found && menu->searched < end &&
           (is_shown || !menu->library.entries[menu->searched].is_long)) {
        Match match;
        if (library_peek(&menu->library, menu->searched, &match)) {
            menu->found = !match_is_over(&match);
            if (menu->found) {
                text_set(&menu->summary, say_board(match_position(&match)));
            }
            match_finish(&match);
        }
        menu->searched += menu->found ? 0 : 1;
    }
    menu->activity.scene.working = !menu->found && menu->searched < menu->library.count;
    list_entries(menu);
}

static void wake(Activity *activity) {
    Menu *menu = (Menu *)activity;
    library_finish(&menu->library);
    app_open_library(activity->app, &menu->library);
    menu->searched = 0;
    menu->found = false;
    const char *player = app_player(activity->app)->name;
    text_set(&activity->scene.list.caption, *player != '\0' ? phrase("%s is playing", player) : "");
    scene_set_title(&activity->scene, "nimsum");
    scene_offer(&activity->scene, (Offers){REQUEST_NEXT_UP, REQUEST_PLAYER});
    search(menu, false);
}

static bool act(Activity *activity, const Action *action) {
    Menu *menu = (Menu *)activity;
    const size_t id = scene_selected(&activity->scene)->id;
    if (action->request == REQUEST_WORK) {
        search(menu, true);
    } else if (action->request != REQUEST_PICK) {
        return false;
    } else if (id == ID_CONTINUE) {
        past_open_game(activity->app, &menu->library, menu->searched, false);
    } else if (id >= ID_FIRST_GAME) {
        open_game(activity->app, id);
    } else {
        entries[id].open(activity->app);
    }
    return true;
}

static void finish(Activity *activity) {
    Menu *menu = (Menu *)activity;
    library_finish(&menu->library);
    text_finish(&menu->summary);
}

void menu_open(App *app) {
    static const ActivityType type = {.act = act, .wake = wake, .finish = finish};
    app->has_menu = true;
    wake(app_push(app, &type, sizeof(Menu), SCENE_MENU));
}
