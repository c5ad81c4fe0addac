/* Learn: the lessons, of which none is locked, and the way to practice. */
#include "base/assets.h"
#include "base/language.h"
#include "base/typeset.h"
#include "course/outline.h"
#include "flow/activities/activities.h"
#include "rivals/stars.h"

/* Line mode numbers every entry itself. */
static void add_lesson(Activity *list, size_t index) {
    Scene *scene = &list->scene;
    const Progress *progress = app_progress(list->app);
    Lesson lesson;
    Error error = NULL;
    const bool parsed = lesson_load(&lesson, index, &error);
    const uint64_t reached = counters_get(&progress->steps, lesson_id(index));
    const char *title = parsed ? lesson.title.data : asset_lessons[index].name;
    Item *item = scene_add_item(scene, ITEM_ENTRY,
                                list->app->plain ? title : phrase("%2zu  %s", index + 1, title),
                                parsed ? lesson.about.data : error);
    const Rival *proof = stars_proof_of(&progress->stars, lesson_id(index));
    if (reached > 0 && reached < lesson.count) {
        text_set(&item->value,
                 phrase(_("go on at step %1$s of %2$zu"), digits(reached + 1), lesson.count));
    } else if (proof != NULL && !app_has_done(list->app, lesson_id(index))) {
        text_set(&item->value, phrase(_("you used this against %s"), rival_within(proof)));
    }
    item->id = index;
    item->word = lesson_id(index);
    text_set(&item->english, typeset(lesson_title_in_english(index)));
    item->done = strings_has(&progress->lessons, lesson_id(index));
    lesson_finish(&lesson);
}

/* Selects the first lesson whose idea is new to the player, or else practice. */
static void wake(Activity *activity) {
    Scene *scene = &activity->scene;
    size_t first_open = 0;
    scene_clear_items(scene);
    scene_set_title(scene, _("Learn"));
    for (size_t index = 0; index < asset_lesson_count; index++) {
        const char *heading = lesson_heading(index);
        if (heading != NULL) {
            scene_add_item(scene, ITEM_HEADING, heading, "");
        }
        add_lesson(activity, index);
        if (first_open == 0 && !app_knows(activity->app, lesson_id(index))) {
            first_open = scene->list.count - 1;
        }
    }
    scene_add_item(scene, ITEM_HEADING, _("Skills"), "");
    scene_add_named(scene, ITEM_ENTRY, N_("Practice"), _("drills at your own level"))->id =
        NO_INDEX;
    scene->list.selected = first_open > 0 ? first_open : scene->list.count - 1;
}

static bool act(Activity *activity, const Action *action) {
    const size_t index = scene_selected(&activity->scene)->id;
    if (action->request == REQUEST_PICK && index == NO_INDEX) {
        skills_open(activity->app);
    } else if (action->request == REQUEST_PICK) {
        lesson_open(activity->app, index);
    }
    return action->request == REQUEST_PICK;
}

void lesson_list_open(App *app) {
    static const ActivityType type = {.act = act, .wake = wake};
    Activity *activity = app_push(app, &type, sizeof(Activity), SCENE_LIST);
    activity->scene.list.has_ticks = true;
    wake(activity);
}
