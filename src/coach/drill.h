/* Endless drills that follow the player's form. */
#pragma once

#include "base/random.h"
#include "coach/task.h"

enum { DRILL_LEVELS = 8 };

/* Starts as {0}. */
typedef struct {
    unsigned level; /* from 0 */
    uint64_t streak;
    uint64_t generated;
} Form;

/* Up a level at every third right answer in a row, down one at each miss. */
void drill_score(Form *form, bool right);

void drill_generate(Task *task, Form *form, Random *random);
