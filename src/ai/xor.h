/* The heart of the program: XOR the piles together, and play where the highest set bit is.
 * docs/strategy.md has the proofs. */
#pragma once

#include "state/position.h"

/* The size of the Nim heap that a pile plays as. NULL stands for the pile's own size. */
typedef uint64_t (*Valuation)(const Rules *rules, uint64_t place, uint64_t pile);

/* The few running totals that decide a position, which is why `judge` can stream. Starts as {0}. */
typedef struct {
    uint64_t count;  /* piles, empty ones too */
    uint64_t filled; /* those that are not empty */
    uint64_t big;    /* those worth more than 1 */
    uint64_t sum;    /* the XOR of their worths */
} Tally;

static inline void xor_add_pile(Tally *tally, uint64_t pile, uint64_t worth) {
    tally->count++;
    tally->sum ^= worth;
    tally->filled += pile != 0 ? 1 : 0;
    tally->big += worth > 1 ? 1 : 0;
}

/* Adds piles, of which the first stands at `place`. */
void xor_reduce(Tally *tally, const Rules *rules, Valuation valuation, uint64_t place,
                const uint64_t *piles, size_t count);

/* The same for a verdict alone, to which `filled` and `big` make no difference past 2. */
void xor_stream(Tally *tally, const Rules *rules, Valuation valuation, const uint64_t *piles,
                size_t count);

/* The first pile that has the highest set bit of `excess`, or NO_INDEX. Flipping all those bits
 * makes it worth less, so there is a move that does it. */
size_t xor_choose(const Position *board, Valuation valuation, uint64_t excess);

/* Misère turns the rule round, but only once no pile is worth more than 1. */
static inline bool xor_is_turned(const Tally *tally, bool misere) {
    return misere && tally->big == 0;
}

/* What a pile of this worth must come to be worth, for the board to be lost. */
static inline uint64_t xor_target(const Tally *tally, uint64_t worth, bool misere) {
    const bool others_are_small = tally->big == (worth > 1 ? 1U : 0U);
    return worth ^ tally->sum ^ (misere && others_are_small ? 1U : 0U);
}
