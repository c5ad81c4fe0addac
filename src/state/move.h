/* A move, as a player names it and as it changes the board. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define NO_INDEX SIZE_MAX

/* Only the game, and the picture of its board, know what these numbers mean. */
typedef struct {
    size_t place;    /* which pile, from 0 */
    uint64_t amount; /* how much of it */
    uint64_t first;  /* where in the pile that begins, or at which end of a row, in a game where it
                        matters */
} Move;

#define NO_MOVE ((Move){.place = NO_INDEX})

enum { EDIT_MOST_PILES = 2 };

/* Neighbouring piles are replaced by others. Those that are replaced by none leave their places
 * vacant, so that nothing shifts. */
typedef struct {
    size_t place;
    size_t before_count;
    size_t after_count;
    uint64_t before[EDIT_MOST_PILES];
    uint64_t after[EDIT_MOST_PILES];
} Edit;

static inline Move move_taking(size_t place, uint64_t amount) {
    return (Move){.place = place, .amount = amount};
}

static inline bool move_equals(Move a, Move b) {
    return a.place == b.place && a.amount == b.amount && a.first == b.first;
}

static inline bool move_exists(Move move) {
    return move.place != NO_INDEX;
}
