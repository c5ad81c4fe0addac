/* Choosing what to practise. */
#include "base/language.h"
#include "base/typeset.h"
#include "flow/activities/activities.h"
#include "flow/skill_levels.h"

enum { ID_MIXED = SKILL_COUNT };

static void add_entry(Scene *scene, size_t id, const char *word, const char *label,
                      const char *value) {
    Item *item = scene_add_named(scene, ITEM_ENTRY, label, value);
    item->id = id;
    item->word = word;
}

static void wake(Activity *activity) {
    Scene *scene = &activity->scene;
    scene_clear_items(scene);
    scene_set_title(scene, _("Skills"));
    /* TRANSLATORS: Drills from every skill. */
    add_entry(scene, ID_MIXED, "", N_("Mixed"), _("all that you have been taught"));
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        add_entry(scene, skill, skills[skill].name, skills[skill].title,
                  player_say_level(activity->app, skill));
    }
}

static bool act(Activity *activity, const Action *action) {
    const size_t id = scene_selected(&activity->scene)->id;
    if (action->request != REQUEST_PICK) {
        return false;
    }
    activity->closed = true;
    if (activity->below != NULL && activity->below->scene.kind == SCENE_BOARD) {
        activity->below->closed = true; /* the drills that this list was opened from */
    }
    practice_open(activity->app, (Skill)id);
    return true;
}

void skills_open(App *app) {
    static const ActivityType type = {.act = act, .wake = wake};
    wake(app_push(app, &type, sizeof(Activity), SCENE_LIST));
}
