/* What a rival does where it knows no better. A habit picks a move without asking who wins. */
#pragma once

#include "ai/strategy.h"
#include "base/random.h"

typedef enum {
    HABIT_PLAIN,
    HABIT_BELIEF, /* its owner thinks that it wins, and may say so */
    HABIT_GUESS,  /* the only kind that the seed decides */
} HabitKind;

typedef struct {
    const char *name;
    HabitKind kind;
    /* Its move at a place that has one. An illegal one, or NO_MOVE, does not count. */
    Move (*at)(const Analysis *analysis, size_t place);
} Habit;

/* NULL if there is none of that name. */
const Habit *habit_named(const char *name);

/* At the largest pile where the habit has a move, and the first of equal ones; or NO_MOVE. */
Move habit_move(const Habit *habit, const Analysis *analysis, Random *random);
