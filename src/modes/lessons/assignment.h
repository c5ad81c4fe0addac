/* A pupil's work on a lesson. */
#pragma once

#include "app/app.h"
#include "course/lesson.h"
#include "course/marks.h"

/* The marks of a lesson that is being taken. Each change waits for the next save, and shares it. */
typedef struct {
    App *app;
    const Lesson *lesson;
    StringSet keys; /* one for each step */
    Text name;      /* by which the progress file knows it */
} Marking;

void marking_finish(Marking *marking);

/* Only the first time through a step counts, and only the first answer. `part` is as in StepMarks,
 * and a board past the step's `times` is practice. */
bool marking_awaits_answer(const Marking *marking, size_t at, size_t part);
void marking_note(const Marking *marking, size_t at, size_t part, Marks marks);
void marking_done(const Marking *marking, size_t at);
bool marking_is_done(const Marking *marking, size_t at);
Marks marking_so_far(const Marking *marking, size_t at);

/* The step at which a lesson that was left half way goes on; else 0. */
size_t marking_place_to_resume(const Marking *marking);

/* What a teacher's lesson has beyond a built-in one: which work it is, its boards, and its end. */

/* Sets the marking's name. What an earlier release stored of the same work comes under it too.
 * Returns what the pupil should know about their earlier work, or "". */
const char *assignment_open(Marking *marking, const char *content);

bool assignment_is_half_done(const Player *player, const Lesson *lesson, const char *content);

/* For the start of that step. Only the first `seed` that a homework is given counts. */
Dealer assignment_dealer(const Marking *marking, size_t at, uint64_t seed);

/* Call the first just before the work is recorded as done. */
const char *assignment_say_mark(const Marking *marking);
const char *assignment_say_hand_in(const char *name);

/* Whether the program has the command for that. */
bool assignment_can_be_handed_in(void);
