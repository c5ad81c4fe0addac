/* A board, its legal moves, and whether the game on it has ended. */
#pragma once

#include "state/rules.h"

#define NO_INDEX SIZE_MAX

typedef struct {
    size_t index;    /* the heap or the place on the chalkboard, from 0 */
    uint64_t amount; /* the stones taken, or the number erased */
} Move;

typedef struct {
    Rules rules;
    size_t count;
    uint64_t *values;
    bool *erased; /* an erased number keeps its place, so that nothing shifts */
    Tally tally;
} Position;

typedef enum { OUTCOME_OPEN, OUTCOME_MOVER_WON, OUTCOME_MOVER_LOST } Outcome;

typedef enum {
    MOVE_LEGAL,
    MOVE_GAME_OVER,
    MOVE_NO_SUCH_HEAP,
    MOVE_EMPTY_HEAP,
    MOVE_TAKES_NOTHING,
    MOVE_OVER_HEAP,
    MOVE_OVER_LIMIT,
    MOVE_NOT_ON_BOARD,
    MOVE_GAME_TOO_LONG,
} MoveFault;

void position_init(Position *position, const Rules *rules, const uint64_t *values, size_t count);
void position_copy(Position *copy, const Position *position);
void position_finish(Position *position);

/* From the side of the player who would move next. */
Outcome tally_outcome(const Tally *tally, const Rules *rules);
Outcome position_outcome(const Position *position);

MoveFault position_check(const Position *position, Move move);

/* These take a legal move, and its undoing. */
void position_play(Position *position, Move move);
void position_unplay(Position *position, Move move);
void position_copy_after(Position *copy, const Position *position, Move move);
Tally position_tally_after(const Position *position, Move move);

/* Whether some move is legal at `index`, and the smallest one there. */
bool position_is_playable(const Position *position, size_t index);
Move position_least_move(const Position *position, size_t index);

/* The first playable place from `index` on in direction `step` (1 or -1), or NO_INDEX. */
size_t position_seek(const Position *position, size_t index, int step);

/* The same, turning back at the edge. NO_INDEX only when the game is over. */
size_t position_nearest(const Position *position, size_t index, int step);

/* The first place that still holds `value`, or NO_INDEX. */
size_t position_find(const Position *position, uint64_t value);

uint64_t position_worth(const Position *position, size_t index);

/* Whether a move takes more than its heap's remainder, and so raises it. */
bool position_wraps(const Position *position, Move move);

uint64_t position_largest(const Position *position);

/* Equal for boards that hold the same numbers in the same order under the same rules. */
uint64_t position_hash(const Position *position);

static inline bool move_equals(Move a, Move b) {
    return a.index == b.index && a.amount == b.amount;
}
