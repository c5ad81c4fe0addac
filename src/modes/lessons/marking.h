/* Keeping a pupil's marks. Each change waits for the next save, so as to share it. */
#pragma once

#include "app/app.h"
#include "course/lesson.h"
#include "course/marks.h"

/* A lesson that is being taken. */
typedef struct {
    App *app;
    const Lesson *lesson;
    StringSet keys; /* one for each step */
    Text name;      /* in progress */
} Marking;

void marking_finish(Marking *marking);

/* That step's marks under any name, or none; and adding to them under the marking's own. */
StepMarks marking_find(const Marking *marking, const char *name, size_t at, size_t part);
void marking_keep(const Marking *marking, size_t at, StepMarks step);

/* Only the first time through a step counts, and only the first answer. `part` is as in StepMarks,
 * and a board past the step's `times` is practice. */
bool marking_awaits_answer(const Marking *marking, size_t at, size_t part);
void marking_note(const Marking *marking, size_t at, size_t part, Marks marks);
void marking_done(const Marking *marking, size_t at);
bool marking_is_done(const Marking *marking, size_t at);
Marks marking_so_far(const Marking *marking, size_t at);

/* The step at which a lesson that was left half way goes on; else 0. */
size_t marking_place_to_resume(const Marking *marking);
