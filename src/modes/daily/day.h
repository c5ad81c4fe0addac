/* The game of the day, which follows from the date alone. A released date keeps its game. */
#pragma once

#include "base/clock.h"
#include "state/game.h"

enum { DAILY_MOST_HEAPS = 4, DAILY_LARGEST_HEAP = 20 };

typedef struct {
    Date date;
    Rules rules;
    uint64_t heaps[DAILY_MOST_HEAPS]; /* rising */
    size_t count;
    bool needs_worths; /* or else it is enough to know which sizes are lost */
} Daily;

Daily daily_of(Date date);
