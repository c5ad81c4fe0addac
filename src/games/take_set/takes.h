/* The option of take_set.c: the only amounts that a move may take. */
#pragma once

#include "games/heap_game.h"

typedef struct {
    uint64_t least;
    uint64_t most;
} Range;

/* A single range may go beyond these. */
enum { TAKES_MOST = AMOUNTS_MOST, TAKES_LARGEST = 1000000 };

typedef struct {
    size_t count;                 /* 0 for a range that is beyond those limits */
    uint32_t amounts[TAKES_MOST]; /* rising */
    Range range;                  /* if the amounts are one run; otherwise zeros */
    bool has_ranges;              /* as it was given, and so as it is written */
} TakeSet;

/* It lasts as long as the program. */
const TakeSet *takes_of(const Rules *rules);
