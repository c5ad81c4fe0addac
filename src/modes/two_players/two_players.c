/* Choosing a game for two people at one keyboard. */
#include "app/mode.h"
#include "base/language.h"
#include "coach/sentences.h"
#include "modes/play/casual.h"

static void add_game(Scene *scene, size_t row) {
    const Rules rules = {.game = registry_games[row]};
    Item *item = scene_add_named(scene, ITEM_ENTRY, say_game_in_english(&rules),
                                 _(rules.game->words->about));
    item->id = row;
    text_set(&item->about, words_of_rules(&rules).brief);
}

static void play_selected(void *self) {
    Activity *list = self;
    GameSettings settings = dealer_usual_settings(registry_games[scene_selected(&list->scene)->id]);
    settings.seating.opponent = LEVEL_HUMAN;
    game_open(list->app, &settings, NULL);
}

static void wake(Activity *activity) {
    scene_set_title(&activity->scene, _("Two players"));
    activity->scene.fresh |= FRESH_ITEMS;
}

/* The games that are made for two, and then the first of all. */
static void open_list(App *app) {
    static const Binding bindings[] = {{&command_pick, .run = play_selected}, {0}};
    static const ActivityType type = {bindings, .wake = wake};
    Activity *list = app_push(app, &type, sizeof(Activity), SCENE_LIST);
    for (size_t row = 0; row < registry_count; row++) {
        if (registry_games[row]->usual_opponent == LEVEL_HUMAN) {
            add_game(&list->scene, row);
        }
    }
    add_game(&list->scene, 0);
    wake(list);
}

const Mode two_players_mode = {
    .entry = &(const MenuEntry){N_("Two players"), .about = N_("the chalkboard, Ends or Nim"),
                                .open = open_list}};
