/* Endless drills that follow the player's form. */
#pragma once

#include "base/random.h"
#include "course/task.h"

enum { DRILL_LEVELS = 8 };

/* Starts as {0}. */
typedef struct {
    unsigned rank; /* from 0 */
    uint64_t streak;
    uint64_t generated;
} DrillLevel;

/* Up a level at every third right answer in a row, down one at each miss. */
void drill_score(DrillLevel *level, bool right);

void drill_generate(Task *task, DrillLevel *level, Random *random);
