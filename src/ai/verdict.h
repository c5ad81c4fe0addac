/* Who wins with best play, why, and by which moves. docs/strategy.md has the proofs. */
#pragma once

#include "state/position.h"

typedef enum {
    REASON_NO_STONES,
    REASON_UNBALANCED,   /* the nim-sum is not 0 */
    REASON_BALANCED,     /* the nim-sum is 0 */
    REASON_LAST_BIG,     /* misère: one heap is worth more than 1 */
    REASON_EVEN_SINGLES, /* misère: none is, and an even number are worth 1 */
    REASON_ODD_SINGLES,
    REASON_XOR_ZERO, /* chalkboard */
    REASON_EVEN_COUNT,
    REASON_ODD_COUNT,
} Reason;

typedef struct {
    bool mover_wins;
    Reason reason;
} Verdict;

Verdict verdict_of_tally(const Tally *tally, const Rules *rules);
Verdict verdict_of(const Position *position);

/* Whether a legal move leaves the other player lost. */
bool verdict_move_wins(const Position *position, Move move);

/* The first winning move at place `from` or later. No place has more than one. */
bool verdict_winning_move(const Position *position, size_t from, Move *move);
size_t verdict_count_winning_moves(const Position *position);

/* The first winning move or, if there is none, the hardest one to answer. The game must be open. */
Move verdict_best_move(const Position *position);
