/* The list of lessons. None is locked. */
#include "base/assets.h"
#include "course/lesson.h"
#include "flow/activities/activities.h"

static void add_lesson(Scene *scene, const Progress *progress, size_t index) {
    Lesson lesson;
    Error error = NULL;
    const bool parsed = lesson_parse(&lesson, asset_lessons[index].text, &error);
    Item *item =
        scene_add_item(scene, ITEM_ENTRY, parsed ? lesson.title.data : asset_lessons[index].name,
                       parsed ? lesson.about.data : error);
    item->word = lesson_id(index);
    item->done = strings_has(&progress->lessons, lesson_id(index));
    lesson_finish(&lesson);
}

/* Selects the first lesson that is not done. */
static void wake(Activity *activity) {
    Scene *scene = &activity->scene;
    scene_clear_items(scene);
    scene_set_title(scene, "Lessons");
    scene->list.selected = 0;
    for (size_t i = 0; i < asset_lesson_count; i++) {
        add_lesson(scene, app_progress(activity->app), i);
        if (scene->list.selected == i && scene->list.items[i].done) {
            scene->list.selected = (i + 1) % asset_lesson_count;
        }
    }
}

static bool act(Activity *activity, const Action *action) {
    if (action->request == REQUEST_PICK) {
        lesson_open(activity->app, activity->scene.list.selected);
    }
    return action->request == REQUEST_PICK;
}

void course_open(App *app) {
    static const ActivityType type = {.act = act, .wake = wake};
    Activity *activity = app_push(app, &type, sizeof(Activity), SCENE_LIST);
    activity->scene.list.numbered = true;
    wake(activity);
}
