/* The main menu, and its list of players. */
#include "app/mode.h"
#include "base/language.h"
#include "modes/past_games/past_games.h"
#include "store/players.h"

/* The items above the players' names. */
enum { NEW_PLAYER, NOBODY };

static void switch_to(Activity *activity, const char *name) {
    Error error = NULL;
    activity->closed = app_switch_player(activity->app, name, &error);
    text_set(&scene_selected(&activity->scene)->problem, activity->closed ? "" : error);
    activity->scene.fresh |= FRESH_ITEMS;
}

static bool act(Activity *activity, const Action *action) {
    Item *item = scene_selected(&activity->scene);
    const size_t selected = activity->scene.list.selected;
    if (action->command == &command_edit) {
        text_set(&item->value, action->text);
        text_clear(&item->problem);
    } else if (action->command != &command_pick) {
        return false;
    }
    const bool confirms = action->command == &command_pick || action->is_finished;
    if (confirms && (selected != NEW_PLAYER || item->value.length > 0)) {
        switch_to(activity, selected == NOBODY
                                ? ""
                                : text_str(selected == NEW_PLAYER ? &item->value : &item->label));
    }
    return true;
}

static void choose_player(void *self) {
    App *app = ((Activity *)self)->app;
    static const ActivityType type = {.act = act};
    Scene *scene = &((Activity *)app_push(app, &type, sizeof(Activity), SCENE_FORM))->scene;
    StringSet names = {0};
    players_list(&names);
    scene_set_title(scene, _("Players"));
    text_set(&scene->list.caption, _("Each has their own games and progress"));
    text_set(&scene_add_named(scene, ITEM_TEXT, N_("New player"), "")->about, _("type a name"));
    scene_add_named(scene, ITEM_ENTRY, N_("No player"), "");
    for (size_t i = 0; i < names.count; i++) {
        scene_add_item(scene, ITEM_ENTRY, names.items[i].data, "");
    }
    strings_finish(&names);
}

/* Records read per slice of the search for a game to continue, so that keys never wait for it. */
enum { SEARCH_SLICE = 100 };

/* Any wider, and an 80-column menu would have to leave out what its entries are. */
enum { SUMMARY_WIDTH = 50 };

/* Any other entry's id is its mode's row. */
#define ID_CONTINUE SIZE_MAX

static const Command command_player = {
    {'p'}, NC_("command", "player"), .help = N_("change who is playing")};

typedef struct {
    Activity activity;
    Library library;
    size_t searched; /* once `found`, the index of the latest unfinished game */
    bool found;
    Text summary;
} Menu;

static void add_entry(Menu *menu, size_t row) {
    const MenuEntry *entry = mode_at(row)->entry;
    if (entry == NULL || (entry->needs_games && menu->library.count == 0)) {
        return;
    }
    Item *item = scene_add_named(&menu->activity.scene, ITEM_ENTRY, entry->label,
                                 entry->about != NULL ? _(entry->about)
                                                      : entry->say_about(menu->activity.app));
    item->id = row;
    item->word = entry->word;
}

/* The selection stays on its entry when others come or go. */
static void list_entries(Menu *menu) {
    Scene *scene = &menu->activity.scene;
    const size_t chosen = scene->list.count > 0 ? scene_selected(scene)->id : ID_CONTINUE;
    scene_clear_items(scene);
    if (menu->found) {
        scene_add_named(scene, ITEM_ENTRY, N_("Continue"), menu->summary.data)->id = ID_CONTINUE;
    }
    for (size_t row = 0; mode_at(row) != NULL; row++) {
        add_entry(menu, row);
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
                text_set(&menu->summary, past_say_game(&match, SUMMARY_WIDTH));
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
    scene_offer(&activity->scene, (Offers){&command_player});
    search(menu, false);
}

static void search_on(void *self) {
    search(self, true);
}

static void follow_entry(void *self) {
    Menu *menu = self;
    const size_t id = scene_selected(&menu->activity.scene)->id;
    if (id == ID_CONTINUE) {
        past_open_game(menu->activity.app, &menu->library, menu->searched, false);
    } else {
        mode_at(id)->entry->open(menu->activity.app);
    }
}

static const Binding bindings[] = {
    {&command_work, .run = search_on},
    {&command_pick, .run = follow_entry},
    {&command_player, .run = choose_player},
    {0},
};

static void finish(Activity *activity) {
    Menu *menu = (Menu *)activity;
    library_finish(&menu->library);
    text_finish(&menu->summary);
}

static void open_menu(App *app) {
    static const ActivityType type = {bindings, .wake = wake, .finish = finish, .is_dated = true};
    wake(app_push(app, &type, sizeof(Menu), SCENE_MENU));
}

const Mode menu_mode = {.commands = (const Command *const[]){&command_player, NULL},
                        .open_home = open_menu};
