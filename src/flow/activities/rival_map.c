/* The map of the rivals, and the ways into a game with one. None is locked. */
#include "base/language.h"
#include "base/typeset.h"
#include "flow/activities/activities.h"
#include "rivals/stars.h"

void rival_challenge(App *app, const Rival *rival, Contest contest) {
    if (!past_resume_latest(app, &(Seating){.character = &rival->character, .contest = contest})) {
        game_open_challenge(app, rival, contest, app_player(app)->name);
    }
}

static void add_rival(Activity *map, const Rival *rival) {
    const StringSet *stars = &app_progress(map->app)->stars;
    Item *item = scene_add_item(&map->scene, ITEM_ENTRY, rival_name(rival),
                                stars_say_held(stars, rival, map->app->plain));
    item->id = rival->index;
    text_set(&item->english, rival->character.name);
    text_set(&item->about, rival_say(rival, RIVAL_ABOUT));
}

static const char *say_standing(const App *app, const StringSet *stars, const Rival *next) {
    if (next == NULL) {
        return phrase(app->plain ? _("You have %s stars, and have beaten them all")
                                 : typeset(_("★ %s · all beaten")),
                      stars_say_total(stars));
    }
    return phrase(app->plain ? _("You have %1$s stars. Your next rival is %2$s")
                             : typeset(_("★ %1$s · next: %2$s")),
                  stars_say_total(stars), rival_within(next));
}

/* The selection follows the next rival only when there is a new one. */
static void wake(Activity *activity) {
    Scene *scene = &activity->scene;
    const StringSet *stars = &app_progress(activity->app)->stars;
    const Rival *next = stars_next_rival(stars, 0);
    if (next != NULL && (scene->list.count == 0 || scene->list.next != next->index)) {
        scene->list.selected = next->index;
    }
    scene->list.next = next != NULL ? next->index : NO_INDEX;
    scene_set_title(scene, _("Rivals"));
    text_set(&scene->list.caption, say_standing(activity->app, stars, next));
    scene_clear_items(scene);
    for (size_t i = 0; i < rival_count(); i++) {
        add_rival(activity, rival_at(i));
    }
    scene_offer(scene, (Offers){REQUEST_SWINDLE});
}

static bool act(Activity *activity, const Action *action) {
    const Rival *rival = rival_at(scene_selected(&activity->scene)->id);
    switch (action->request) {
    case REQUEST_PICK:
        rival_challenge(activity->app, rival, CONTEST_CHALLENGE);
        return true;
    case REQUEST_SWINDLE:
        rival_challenge(activity->app, rival, CONTEST_SWINDLE);
        return true;
    default:
        return false;
    }
}

void rival_map_open(App *app) {
    static const ActivityType type = {.act = act, .wake = wake};
    wake(app_push(app, &type, sizeof(Activity), SCENE_GALLERY));
}
