/* Which game is played, and the few running totals that decide every position of it. */
#pragma once

#include "base/util.h"

typedef enum { GAME_NIM, GAME_CHALKBOARD } Game;
enum { GAME_COUNT = 2 };

/* As written on the command line and in files. */
extern const char *const game_names[GAME_COUNT];

typedef struct {
    Game game;
    bool misere;
    uint64_t max_take; /* 0 for no limit */
} Rules;

/* What a heap is worth: itself, or under a take limit K its remainder modulo K + 1. */
static inline uint64_t rules_worth(const Rules *rules, uint64_t heap) {
    const bool whole = rules->max_take == 0 || heap <= rules->max_take;
    return whole ? heap : heap % (rules->max_take + 1);
}

/* The most that one move may take from a heap. */
static inline uint64_t rules_most_take(const Rules *rules, uint64_t heap) {
    return rules->max_take == 0 ? heap : min_u64(heap, rules->max_take);
}

/* Starts as {0}. */
typedef struct {
    uint64_t count;  /* numbers on the board, or heaps, empty ones too */
    uint64_t filled; /* those that are not 0 */
    uint64_t big;    /* those worth more than 1 */
    uint64_t sum;    /* the XOR of their worths */
} Tally;

void tally_add(Tally *tally, const Rules *rules, const uint64_t *values, size_t count);
void tally_remove(Tally *tally, const Rules *rules, uint64_t value);
