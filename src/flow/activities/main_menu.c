/* The main menu. */
#include "base/language.h"
#include "flow/activities/activities.h"
#include "rivals/stars.h"

/* Records read per slice of the search for a game to continue, so that keys never wait for it. */
enum { SEARCH_SLICE = 100 };

/* Any wider, and an 80-column menu would have to leave out what its entries are. */
enum { SUMMARY_WIDTH = 50 };

typedef enum {
    ENTRY_CONTINUE,
    ENTRY_RIVALS,
    ENTRY_TWO_PLAYERS,
    ENTRY_TODAY,
    ENTRY_LEARN,
    ENTRY_FREE_PLAY,
    ENTRY_PAST,
} Entry;

typedef struct {
    Activity activity;
    Library library;
    size_t searched; /* once `found`, the index of the latest unfinished game */
    bool found;
    Text summary;
} Menu;

static const char *say_rivals(App *app) {
    const StringSet *stars = &app_progress(app)->stars;
    const Rival *next = stars_next_rival(stars, 0);
    return phrase(app->plain ? _("you against %1$s, with %2$s stars")
                             : _("you against %1$s   ★ %2$s"),
                  next != NULL ? rival_within(next) : _("the rivals"), stars_say_total(stars));
}

static DayLog log_of_today(App *app) {
    return day_logs_get(&app_progress(app)->days, app->today);
}

static const char *say_today(App *app) {
    const DayLog log = log_of_today(app);
    if (day_log_is_solved(&log)) {
        return _("solved, and a new one comes tomorrow");
    }
    return log.tries > 0 ? _("not solved yet, so try again") : _("a new rule from the Sphinx");
}

static Item *add(Scene *scene, Entry entry, const char *english, const char *about) {
    Item *item = scene_add_named(scene, ITEM_ENTRY, english, about);
    item->id = entry;
    return item;
}

/* The selection stays on its entry when others come or go. */
static void list_entries(Menu *menu) {
    App *app = menu->activity.app;
    Scene *scene = &menu->activity.scene;
    const size_t chosen = scene->list.count > 0 ? scene_selected(scene)->id : ENTRY_CONTINUE;
    scene_clear_items(scene);
    if (menu->found) {
        add(scene, ENTRY_CONTINUE, N_("Continue"), menu->summary.data);
    }
    /* A newcomer has come for Nim, and has never heard of the rivals. */
    add(scene, ENTRY_RIVALS, say_game_in_english(&rival_at(0)->rules), say_rivals(app))->word =
        "rivals";
    add(scene, ENTRY_TWO_PLAYERS, N_("Two players"), _("the chalkboard, Ends or Nim"));
    add(scene, ENTRY_TODAY, N_("Today"), say_today(app))->word = "daily";
    add(scene, ENTRY_LEARN, N_("Learn"), _("lessons and practice"));
    add(scene, ENTRY_FREE_PLAY, N_("Free play"), _("any game, any board, any opponent"));
    if (menu->library.count > 0) {
        add(scene, ENTRY_PAST, N_("Past games"), _("resume or review"));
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
        if (library_peek(&menu->library, menu->searched, &match, NULL)) {
            menu->found = !match_is_over(&match);
            if (menu->found) {
                text_set(&menu->summary, past_say_game(&menu->library.entries[menu->searched],
                                                       &match, SUMMARY_WIDTH));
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
    text_set(&activity->scene.list.caption,
             *player != '\0' ? phrase(_("%s is playing"), player) : "");
    scene_set_title(&activity->scene, "nimsum");
    scene_offer(&activity->scene, (Offers){REQUEST_PLAYER});
    search(menu, false);
}

/* A newcomer's first key starts a game. The map lies under it. */
static void open_rivals(App *app) {
    rival_map_open(app);
    if (!app_has_met_rivals(app)) {
        rival_challenge(app, rival_at(0), CONTEST_CHALLENGE);
    }
}

/* Once today's game is solved, the other days are what is left to do. */
static void open_today(App *app) {
    const DayLog log = log_of_today(app);
    (day_log_is_solved(&log) ? day_list_open : daily_open_today)(app);
}

static void follow(Menu *menu, Entry entry) {
    App *app = menu->activity.app;
    switch (entry) {
    case ENTRY_CONTINUE:
        past_open_game(app, &menu->library, menu->searched, false);
        break;
    case ENTRY_RIVALS:
        open_rivals(app);
        break;
    case ENTRY_TWO_PLAYERS:
        two_players_open(app);
        break;
    case ENTRY_TODAY:
        open_today(app);
        break;
    case ENTRY_LEARN:
        lesson_list_open(app);
        break;
    case ENTRY_FREE_PLAY:
        free_play_open(app, false);
        break;
    case ENTRY_PAST:
        past_open(app);
        break;
    }
}

static bool act(Activity *activity, const Action *action) {
    if (action->request == REQUEST_WORK) {
        search((Menu *)activity, true);
    } else if (action->request == REQUEST_PICK) {
        follow((Menu *)activity, (Entry)scene_selected(&activity->scene)->id);
    }
    return action->request == REQUEST_WORK || action->request == REQUEST_PICK;
}

static void finish(Activity *activity) {
    Menu *menu = (Menu *)activity;
    library_finish(&menu->library);
    text_finish(&menu->summary);
}

void menu_open(App *app) {
    static const ActivityType type = {.act = act, .wake = wake, .finish = finish, .is_dated = true};
    app->has_menu = true;
    wake(app_push(app, &type, sizeof(Menu), SCENE_MENU));
}
