/* The main menu: a short one on the screen, and in line mode every entry by its number. */
#include "base/language.h"
#include "base/letters.h"
#include "base/typeset.h"
#include "coach/sentences.h"
#include "flow/activities/activities.h"
#include "flow/activities/menu_entries.h"

/* Records read per slice of the search for a game to continue, so that keys never wait for it. */
enum { SEARCH_SLICE = 100 };

/* Any wider, and an 80-column menu would have to leave out what its entries are. */
enum { SUMMARY_WIDTH = 50 };

typedef struct {
    Activity activity;
    Library library;
    size_t searched; /* once `found`, the index of the latest unfinished game */
    bool found;
    Text summary;
} Menu;

static void add_continue(Menu *menu) {
    if (menu->found) {
        text_set(&menu_add(&menu->activity, ENTRY_CONTINUE)->value, menu->summary.data);
    }
}

static void list_for_screen(Menu *menu) {
    add_continue(menu);
    /* A newcomer has come for Nim, and has never heard of the rivals. */
    text_set(&menu_add(&menu->activity, ENTRY_RIVALS)->label, say_game(&rival_at(0)->rules));
    menu_add(&menu->activity, ENTRY_QUICK_GAME);
    menu_add(&menu->activity, ENTRY_CHALKBOARDS);
    menu_add(&menu->activity, ENTRY_LEARN);
    menu_add(&menu->activity, ENTRY_DAILY);
    menu_add(&menu->activity, ENTRY_MORE);
}

static void list_for_lines(Menu *menu) {
    for (size_t row = 0; row < REGISTRY_FEATURED; row++) {
        menu_add(&menu->activity, ENTRY_FIRST_GAME + row);
    }
    add_continue(menu);
    for (size_t id = ENTRY_LEARN; id != ENTRY_MORE; id++) {
        menu_add(&menu->activity, id);
    }
}

/* The selection stays on its entry when Continue comes or goes. */
static void list_entries(Menu *menu) {
    Scene *scene = &menu->activity.scene;
    const size_t chosen = scene->list.count > 0 ? scene_selected(scene)->id : ENTRY_CONTINUE;
    scene_clear_items(scene);
    (menu->activity.app->plain ? list_for_lines : list_for_screen)(menu);
    scene->list.selected = 0;
    for (size_t i = 0; i < scene->list.count; i++) {
        scene->list.selected = scene->list.items[i].id == chosen ? i : scene->list.selected;
    }
}

static const char *say_unfinished(const Match *match) {
    const char *board = say_board(match_position(match));
    const char *whole = phrase(typeset("%s · %s"), board, say_seats(match));
    return letters_width(whole) <= SUMMARY_WIDTH ? whole : board;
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
                text_set(&menu->summary, say_unfinished(&match));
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

static bool act(Activity *activity, const Action *action) {
    Menu *menu = (Menu *)activity;
    const size_t id = scene_selected(&activity->scene)->id;
    if (action->request == REQUEST_WORK) {
        search(menu, true);
    } else if (action->request != REQUEST_PICK) {
        return false;
    } else if (id == ENTRY_CONTINUE) {
        past_open_game(activity->app, &menu->library, menu->searched, false);
    } else {
        menu_follow(activity->app, id);
    }
    return true;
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
