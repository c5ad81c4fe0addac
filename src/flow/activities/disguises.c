/* Choosing one of the games that are Nim in disguise. */
#include "flow/activities/activities.h"

static bool act(Activity *activity, const Action *action) {
    if (action->request == REQUEST_PICK) {
        const GameSettings settings =
            dealer_usual_settings(registry_games[scene_selected(&activity->scene)->id]);
        activity->closed = true;
        game_open(activity->app, &settings, NULL);
    }
    return action->request == REQUEST_PICK;
}

void disguises_open(App *app) {
    static const ActivityType type = {.act = act};
    Scene *scene = &((Activity *)app_push(app, &type, sizeof(Activity), SCENE_LIST))->scene;
    scene_set_title(scene, "More games");
    for (size_t i = 0; i < registry_count; i++) {
        const Rules rules = game_usual_rules(registry_games[i]);
        if (rules.game->plays_as != NULL) {
            Item *item =
                scene_add_item(scene, ITEM_ENTRY, say_game(&rules), rules.game->words->menu_about);
            item->id = i;
            text_set(&item->about, rules.game->words->rules(&rules).brief);
        }
    }
}
