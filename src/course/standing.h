/* Results and accuracy, derived from stored games. */
#pragma once

#include "state/match.h"

enum { STANDING_RECENT = 20 };

typedef struct {
    uint64_t won;
    uint64_t lost;
} Results;

/* Of the turns on which a winning move existed, how many found one. */
typedef struct {
    uint64_t chances;
    uint64_t found;
    bool assisted; /* by a hint or an undo */
} Accuracy;

/* Starts as {0}. */
typedef struct {
    Results results[LEVEL_COUNT][2]; /* unaided, then assisted */
    uint64_t hot_seat_games;
    Accuracy recent[STANDING_RECENT]; /* newest first */
    size_t recent_count;
} Standing;

/* Games are given newest first. Unfinished ones are passed over. */
void standing_add(Standing *standing, const Match *match);
unsigned standing_percent(const Accuracy *accuracy);
