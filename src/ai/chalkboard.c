/* Chalkboard strategy. A number is fatal when it equals the XOR of the board. */
#include "ai/pairs.h"
#include "ai/strategy.h"

/* The most numbers that each level can XOR in its head. Medium first cancels pairs. */
enum { EASY_SPAN = 3, MEDIUM_SPAN = 3 };

Verdict chalkboard_verdict(const Tally *tally, const Rules *rules) {
    if (tally_outcome(tally, rules) == OUTCOME_MOVER_WON) {
        return (Verdict){true, REASON_XOR_ZERO};
    }
    return tally->count % 2 == 0 ? (Verdict){true, REASON_EVEN_COUNT}
                                 : (Verdict){false, REASON_ODD_COUNT};
}

bool chalkboard_winning_move_at(const Position *position, size_t index, Move *move) {
    *move = position_least_move(position, index);
    return !position->erased[index] && verdict_move_wins(position, *move);
}

/* A safe number, if there is one, that leaves the most fatal numbers behind. */
Move chalkboard_best_try(const Position *position) {
    Pairs pairs;
    pairs_init(&pairs, position);
    Move best = {0};
    size_t best_score = 0;
    for (size_t i = position_seek(position, 0, 1); i != NO_INDEX;
         i = position_seek(position, i + 1, 1)) {
        const uint64_t left = position->tally.sum ^ position->values[i];
        const size_t score = left == 0 ? 1 : 2 + pairs_copies(&pairs, left);
        if (score > best_score) {
            best = position_least_move(position, i);
            best_score = score;
        }
    }
    pairs_finish(&pairs);
    return best;
}

Move chalkboard_learner_move(const Position *position, Level level, Random *random) {
    Pairs pairs;
    pairs_init(&pairs, position);
    const bool sees_xor =
        level == LEVEL_EASY ? pairs.count <= EASY_SPAN : pairs.unpaired <= MEDIUM_SPAN;
    pairs_finish(&pairs);
    return sees_xor ? verdict_best_move(position)
                    : position_least_move(position, opponent_random_place(position, random));
}

/* Two fatal numbers at once, at least half of all first moves leave another, and yet the board
 * is more than a few numbers over and over. */
bool chalkboard_is_good_start(const Position *position) {
    Pairs pairs;
    pairs_init(&pairs, position);
    const uint64_t sum = position->tally.sum;
    size_t traps = 0;
    size_t different = 0;
    for (size_t i = 0; i < position->count; i++) {
        traps += pairs_copies(&pairs, sum ^ position->values[i]) > 0 ? 1 : 0;
        different += position_find(position, position->values[i]) == i ? 1 : 0;
    }
    const bool good = pairs_copies(&pairs, sum) >= 2 && 2 * traps >= position->count &&
                      2 * different > position->count;
    pairs_finish(&pairs);
    return good;
}
