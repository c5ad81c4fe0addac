/* Keeping a pupil's marks. Each change waits for the next save, so as to share it. */
#pragma once

#include "course/lesson.h"
#include "flow/app.h"

/* For a skill or a rival, dated today. */
void marking_add(App *app, WorkKind kind, const char *item, Marks marks);

/* The name by which this player's progress knows a lesson file. What a release stored about the
 * same `content` comes under that name too. */
const char *marking_name_homework(App *app, const Lesson *lesson, const char *content);

/* One step of a lesson that is being taken. */
typedef struct {
    App *app;
    const char *name;
    const Lesson *lesson;
    size_t at;
} MarkedStep;

/* Only the first time through a step counts, and on a fixed board only the first answer. */
void marking_answer(MarkedStep step, bool right);
void marking_hint(MarkedStep step);
void marking_done(MarkedStep step);

/* Of a step that was left half way; none once it is done. */
Marks marking_so_far(MarkedStep step);

/* In a lesson that was left half way, the first step that is not done, even if steps have been
 * added or moved since; else 0. */
size_t marking_place_to_resume(MarkedStep step);
