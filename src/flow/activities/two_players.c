/* Choosing a game for two people at one keyboard. */
#include "base/language.h"
#include "flow/activities/activities.h"

static void add_game(Scene *scene, size_t row) {
    const Rules rules = {.game = registry_games[row]};
    Item *item = scene_add_named(scene, ITEM_ENTRY, say_game_in_english(&rules),
                                 _(rules.game->words->about));
    item->id = row;
    text_set(&item->about, words_of_rules(&rules).brief);
}

static bool act(Activity *activity, const Action *action) {
    if (action->request == REQUEST_PICK) {
        GameSettings settings =
            dealer_usual_settings(registry_games[scene_selected(&activity->scene)->id]);
        settings.seating.opponent = LEVEL_HUMAN;
        game_open(activity->app, &settings, NULL);
    }
    return action->request == REQUEST_PICK;
}

static void wake(Activity *activity) {
    scene_set_title(&activity->scene, _("Two players"));
    activity->scene.fresh |= FRESH_ITEMS;
}

/* The games that are made for two, and then the first of all. */
void two_players_open(App *app) {
    static const ActivityType type = {.act = act, .wake = wake};
    Activity *list = app_push(app, &type, sizeof(Activity), SCENE_LIST);
    for (size_t row = 0; row < registry_count; row++) {
        if (registry_games[row]->usual_opponent == LEVEL_HUMAN) {
            add_game(&list->scene, row);
        }
    }
    add_game(&list->scene, 0);
    wake(list);
}
