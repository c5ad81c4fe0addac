/* Whole games with no help, as a step of a lesson. A loss costs one win. */
#pragma once

#include "course/lesson.h"
#include "flow/activities/activities.h"

/* Starts as {0}. */
typedef struct {
    Activity *owner;
    const Step *step;
    Dealer *dealer;
    const Rules *rules; /* of the latest game */
    Match backdrop;     /* lends the scene its rules between games */
    bool running;
    ExamGame game;
} Exam;

void exam_start(Exam *exam, Activity *owner, const Step *step, Dealer *dealer, const char *title);
void exam_finish(Exam *exam);
void exam_play(Exam *exam);

/* Call it when the owner is on top again. Returns whether the exam has just been passed. */
bool exam_wake(Exam *exam);
