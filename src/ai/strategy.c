#include "ai/strategy.h"

static const Strategy strategies[GAME_COUNT] = {
    [GAME_NIM] =
        {
            .verdict = nim_verdict,
            .winning_move_at = nim_winning_move_at,
            .best_try = nim_best_try,
            .learner_move = nim_learner_move,
            .is_good_start = nim_is_good_start,
            .shapes = {{3, 4, 9}, {4, 5, 15}, {6, 7, 27}},
        },
    [GAME_CHALKBOARD] =
        {
            .verdict = chalkboard_verdict,
            .winning_move_at = chalkboard_winning_move_at,
            .best_try = chalkboard_best_try,
            .learner_move = chalkboard_learner_move,
            .is_good_start = chalkboard_is_good_start,
            .shapes = {{6, 8, 7}, {10, 12, 15}, {16, 20, 15}},
        },
};

const Strategy *strategy_of(Game game) {
    return &strategies[game];
}
