/* Perfect Nim, in all four rule sets. */
#include "ai/pairs.h"
#include "ai/strategy.h"

Verdict nim_verdict(const Tally *tally, const Rules *rules) {
    const Outcome outcome = tally_outcome(tally, rules);
    if (outcome != OUTCOME_OPEN) {
        return (Verdict){outcome == OUTCOME_MOVER_WON, REASON_NO_STONES};
    }
    if (rules->misere && tally->big == 0) {
        return tally->sum == 0 ? (Verdict){true, REASON_EVEN_SINGLES}
                               : (Verdict){false, REASON_ODD_SINGLES};
    }
    if (rules->misere && tally->big == 1) {
        return (Verdict){true, REASON_LAST_BIG};
    }
    return tally->sum != 0 ? (Verdict){true, REASON_UNBALANCED} : (Verdict){false, REASON_BALANCED};
}

/* The heap must come to be worth `worth XOR nim-sum`. That is less than it is worth now exactly
 * when the heap has the nim-sum's highest set bit. */
bool nim_winning_move_at(const Position *position, size_t index, Move *move) {
    const Rules *rules = &position->rules;
    const uint64_t worth = position_worth(position, index);
    const bool others_small = position->tally.big == (worth > 1 ? 1U : 0U);
    const uint64_t target = worth ^ position->tally.sum ^ (rules->misere && others_small ? 1U : 0U);
    if (target < worth) {
        *move = (Move){index, worth - target};
        return true;
    }
    /* Under a limit, a heap with a whole round to spare can wrap to a higher remainder. */
    if (target > worth && target <= rules->max_take && position->values[index] > worth) {
        *move = (Move){index, rules->max_take - (target - worth) + 1};
        return true;
    }
    return false;
}

/* No pair to begin with, and no win by making pairs: the player has to think. */
bool nim_is_good_start(const Position *position) {
    Pairs pairs;
    pairs_init(&pairs, position);
    bool good = pairs.unpaired == position->count;
    Move move;
    for (size_t from = 0; good && verdict_winning_move(position, from, &move);
         from = move.index + 1) {
        const uint64_t heap = position->values[move.index];
        good = pairs_unpaired_after(&pairs, heap, heap - move.amount) > 2;
    }
    pairs_finish(&pairs);
    return good;
}
