/* The main menu. */
#include "coach/sentences.h"
#include "flow/activities.h"

/* Records read per slice of the search for a game to continue, so that keys never wait for it. */
enum { SEARCH_SLICE = 100 };

typedef struct {
    Activity activity;
    Library library;
    size_t searched; /* once `found`, the index of the latest unfinished game */
    bool found;
    Text summary;
} Menu;

static void open_nim(App *app) {
    game_open(app, &(GameSettings){.seating = seating_default(GAME_NIM)}, NULL);
}

static void open_chalkboard(App *app) {
    game_open(app, &(GameSettings){.seating = seating_default(GAME_CHALKBOARD)}, NULL);
}

enum { ENTRY_CONTINUE = 2, ENTRY_QUIT = 8 };

static const struct {
    const char *label;
    const char *about;
    void (*open)(App *app);
} entries[] = {
    {"Nim", "against the computer", open_nim},
    {"Chalkboard", "for two at one keyboard", open_chalkboard},
    [ENTRY_CONTINUE] = {"Continue", "", NULL},
    {"Learn", "how to win, step by step", course_open},
    {"Practice", "drills at your own level", practice_open},
    {"Set up a game", "rules, opponent and board", setup_open},
    {"Past games", "resume or review", past_open},
    {"Progress", "lessons, results, accuracy", progress_open},
    [ENTRY_QUIT] = {"Quit", "", NULL},
};

static void list_entries(Menu *menu) {
    Scene *scene = &menu->activity.scene;
    const size_t chosen = scene->item_count > 0 ? scene->items[scene->selected].id : 0;
    scene_clear_items(scene);
    scene->selected = 0;
    for (size_t id = 0; id < COUNT_OF(entries); id++) {
        if (id == ENTRY_CONTINUE && !menu->found) {
            continue;
        }
        scene->selected = id == chosen ? scene->item_count : scene->selected;
        const char *about = id == ENTRY_CONTINUE ? menu->summary.data : entries[id].about;
        scene_add_item(scene, ITEM_ENTRY, entries[id].label, about)->id = id;
    }
}

static void search(Menu *menu) {
    const size_t end = min_size(menu->searched + SEARCH_SLICE, menu->library.count);
    while (!menu->found && menu->searched < end) {
        Match match;
        if (library_peek(&menu->library, menu->searched, &match)) {
            menu->found = !match_is_over(&match);
            if (menu->found) {
                text_clear(&menu->summary);
                say_board(&menu->summary, match_position(&match));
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
    scene_set_title(&activity->scene, "nimsum");
    search(menu);
}

static bool act(Activity *activity, const Action *action) {
    Menu *menu = (Menu *)activity;
    const size_t id = activity->scene.items[activity->scene.selected].id;
    if (action->request == REQUEST_WORK) {
        search(menu);
    } else if (action->request != REQUEST_PICK) {
        return false;
    } else if (id == ENTRY_CONTINUE) {
        past_open_game(activity->app, &menu->library, menu->searched, false);
    } else if (id == ENTRY_QUIT) {
        app_quit(activity->app);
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
