#include "modes/menu/player_list.h"

#include "app/app.h"
#include "base/language.h"
#include "store/players.h"

enum { NEW_PLAYER, NOBODY };

static void switch_to(Activity *activity, const char *name) {
    Error error = NULL;
    activity->closed = app_switch_player(activity->app, name, &error);
    text_set(&activity->scene.list.items[activity->scene.list.selected].problem,
             activity->closed ? "" : error);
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

void player_list_open(App *app) {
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
