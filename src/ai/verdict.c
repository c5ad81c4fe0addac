#include "ai/verdict.h"

#include "ai/strategy.h"

Verdict verdict_of_tally(const Tally *tally, const Rules *rules) {
    return strategy_of(rules->game)->verdict(tally, rules);
}

Verdict verdict_of(const Position *position) {
    return verdict_of_tally(&position->tally, &position->rules);
}

bool verdict_move_wins(const Position *position, Move move) {
    const Tally after = position_tally_after(position, move);
    return !verdict_of_tally(&after, &position->rules).mover_wins;
}

bool verdict_winning_move(const Position *position, size_t from, Move *move) {
    if (position_outcome(position) != OUTCOME_OPEN) {
        return false;
    }
    const Strategy *strategy = strategy_of(position->rules.game);
    for (size_t i = from; i < position->count; i++) {
        if (strategy->winning_move_at(position, i, move)) {
            return true;
        }
    }
    return false;
}

size_t verdict_count_winning_moves(const Position *position) {
    size_t count = 0;
    Move move;
    for (size_t from = 0; verdict_winning_move(position, from, &move); from = move.index + 1) {
        count++;
    }
    return count;
}

Move verdict_best_move(const Position *position) {
    Move move;
    return verdict_winning_move(position, 0, &move)
               ? move
               : strategy_of(position->rules.game)->best_try(position);
}
