/* Results and accuracy, derived from stored games. */
#pragma once

#include "state/match.h"

enum { STATS_RECENT = 20, STATS_NAMES = 40 };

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

typedef struct {
    char name[NAME_MAX_BYTES + 1];
    Results results;
} NamedResults;

/* Starts as {0}. */
typedef struct {
    Results results[LEVEL_COUNT][2]; /* unaided, then assisted */
    Results against_rivals[2];
    uint64_t hot_seat_games;
    NamedResults named[STATS_NAMES]; /* of those games; the latest players first */
    size_t named_count;
    Accuracy recent[STATS_RECENT]; /* newest first */
    size_t recent_count;
} GameStats;

/* Games are given newest first. Unfinished ones are passed over. */
void stats_add(GameStats *stats, const Match *match);
unsigned stats_percent(const Accuracy *accuracy);
