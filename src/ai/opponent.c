#include "ai/opponent.h"

Move opponent_move(const Position *position, Level level, uint64_t seed) {
    const Analysis analysis = analyse(position);
    if (level == LEVEL_PERFECT) {
        return analysis_best_move(&analysis);
    }
    Random random = {random_mix(seed, position_hash(position))};
    return position->rules.game->strategy->learner_move(&analysis, level, &random);
}

Move opponent_reply(const Match *match) {
    return opponent_move(match_position(match), match->seating.opponent, match->seating.seed);
}

Move opponent_guess(const Position *position, Random *random) {
    const Move first = position_seek(position, 0, 1);
    uint64_t playable = 0;
    for (Move move = first; move_exists(move); move = position_seek(position, move.place + 1, 1)) {
        playable++;
    }
    Move move = first;
    for (uint64_t skip = random_between(random, 1, playable); skip > 1; skip--) {
        move = position_seek(position, move.place + 1, 1);
    }
    return move;
}

Move opponent_recall_or_guess(const Analysis *analysis, uint64_t known, Cut most, Random *random) {
    for (Move move = NO_MOVE; move_exists(move = analysis_next_win(analysis, move));) {
        Position trap;
        position_copy_after(&trap, analysis->board, move);
        const bool is_known = position_largest(&trap) <= known;
        position_finish(&trap);
        if (is_known) {
            return move;
        }
    }
    most.count = random_between(random, 1, max_u64(most.count, 1));
    return position_move_for(analysis->board, most);
}
