/* Nim: take stones from one heap. The last stone wins, or in misère loses. */
#include "state/game.h"

static Outcome nim_outcome(const Tally *tally, const Rules *rules) {
    if (tally->filled > 0) {
        return OUTCOME_OPEN;
    }
    return rules->misere ? OUTCOME_MOVER_WON : OUTCOME_MOVER_LOST;
}

static MoveFault nim_check(const Position *position, Move move) {
    if (move.index >= position->count) {
        return MOVE_NO_SUCH_HEAP;
    }
    const uint64_t heap = position->values[move.index];
    const uint64_t most = rules_most_take(&position->rules, heap);
    if (heap == 0) {
        return MOVE_EMPTY_HEAP;
    }
    if (move.amount > most) {
        return most < heap ? MOVE_OVER_LIMIT : MOVE_OVER_HEAP;
    }
    return move.amount == 0 ? MOVE_TAKES_NOTHING : MOVE_LEGAL;
}

const GameRules nim_rules = {.has_variants = true, .outcome = nim_outcome, .check = nim_check};
