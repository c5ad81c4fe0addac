/* The chalkboard: erase a number. Whoever begins a turn with XOR 0 has won. */
#include "state/game.h"

static Outcome chalkboard_outcome(const Tally *tally, const Rules *rules) {
    (void)rules;
    return tally->sum == 0 ? OUTCOME_MOVER_WON : OUTCOME_OPEN;
}

static MoveFault chalkboard_check(const Position *position, Move move) {
    const bool there = move.index < position->count && !position->erased[move.index] &&
                       position->values[move.index] == move.amount;
    return there ? MOVE_LEGAL : MOVE_NOT_ON_BOARD;
}

const GameRules chalkboard_rules = {
    .erases = true,
    .outcome = chalkboard_outcome,
    .check = chalkboard_check,
};
