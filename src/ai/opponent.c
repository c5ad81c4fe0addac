#include "ai/opponent.h"

#include "ai/strategy.h"

const char *const level_names[LEVEL_COUNT] = {"human", "easy", "medium", "perfect"};

/* Under a take limit a move can also win by raising a remainder. The move by the highest set bit
 * is the one that a learner can follow, so it comes first. */
static Move perfect_move(const Position *position) {
    Move move;
    for (size_t from = 0; verdict_winning_move(position, from, &move); from = move.index + 1) {
        if (!position_wraps(position, move)) {
            return move;
        }
    }
    return verdict_best_move(position);
}

Move opponent_move(const Position *position, Level level, uint64_t seed) {
    if (level == LEVEL_PERFECT) {
        return perfect_move(position);
    }
    Random random = {random_mix(seed, position_hash(position))};
    return strategy_of(position->rules.game)->learner_move(position, level, &random);
}

size_t opponent_random_place(const Position *position, Random *random) {
    uint64_t playable = 0;
    for (size_t i = 0; i < position->count; i++) {
        playable += position_is_playable(position, i) ? 1 : 0;
    }
    size_t index = position_seek(position, 0, 1);
    for (uint64_t skip = random_between(random, 1, playable); skip > 1; skip--) {
        index = position_seek(position, index + 1, 1);
    }
    return index;
}
