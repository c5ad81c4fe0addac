/* Perfect Nim, in all four rule sets. */
#include "ai/analysis.h"
#include "ai/dealer.h"
#include "ai/grundy.h"
#include "ai/pairs.h"
#include "games/nim/nim.h"

static uint64_t remainder_of(const Rules *rules, uint64_t place, uint64_t heap) {
    (void)place;
    return heap <= nim_limit(rules) ? heap : heap % (nim_limit(rules) + 1);
}

static Valuation valuation(const Rules *rules) {
    return nim_limit(rules) > 0 ? remainder_of : NULL;
}

/* A limit that no heap can pass wraps to a length of 0. */
static bool find_period(const Rules *rules, uint64_t upto, Period *period, Error *error) {
    (void)upto, (void)error;
    *period = (Period){.length = nim_limit(rules) > 0 ? nim_limit(rules) + 1 : 0};
    return true;
}

static Verdict verdict(const Tally *tally, const Rules *rules) {
    if (tally->filled == 0) {
        return (Verdict){rules->misere, NIM_NO_STONES};
    }
    if (rules->misere && tally->big == 0) {
        return tally->sum == 0 ? (Verdict){true, NIM_EVEN_SINGLES}
                               : (Verdict){false, NIM_ODD_SINGLES};
    }
    if (rules->misere && tally->big == 1) {
        return (Verdict){true, NIM_LAST_BIG};
    }
    return tally->sum != 0 ? (Verdict){true, NIM_UNBALANCED} : (Verdict){false, NIM_BALANCED};
}

static Move win_at(const Analysis *won, size_t place, Move last) {
    if (move_exists(last)) {
        return NO_MOVE;
    }
    const Rules *rules = &won->board->rules;
    const uint64_t worth = analysis_worth_at(won->board, place);
    const uint64_t target = xor_target(&won->tally, worth, rules->misere);
    if (target < worth) {
        return (Move){.place = place, .amount = worth - target};
    }
    /* Under a limit, a heap with a whole round to spare can wrap to a higher remainder. */
    if (target > worth && target <= nim_limit(rules) && won->board->piles[place] > worth) {
        return (Move){.place = place, .amount = nim_limit(rules) - (target - worth) + 1};
    }
    return NO_MOVE;
}

/* No pair to begin with, and no win by making pairs: the player has to think. */
static bool is_good_start(const Analysis *analysis) {
    Pairs pairs;
    pairs_init(&pairs, analysis->board);
    bool good = pairs.unpaired == analysis->board->count;
    for (Move move = NO_MOVE; good && move_exists(move = analysis_next_win(analysis, move));) {
        const uint64_t heap = analysis->board->piles[move.place];
        good = pairs_unpaired_after(&pairs, heap, heap - move.amount) > 2;
    }
    pairs_finish(&pairs);
    return good;
}

const Strategy nim_strategy = {
    .valuation = valuation,
    .find_period = find_period,
    .verdict = verdict,
    .choose_win = grundy_choose_win,
    .win_at = win_at,
    .best_try = nim_best_try,
    .learner_move = nim_learner_move,
    .length = nim_length,
};

const Dealing nim_dealing = {
    .shapes = {{3, 4, 9}, {4, 5, 15}, {6, 7, 27}},
    .is_good_start = is_good_start,
    .rounds = {{3, 3, 7}, {3, 3, 9}, {4, 4, 9}, {4, 4, 15}, {5, 5, 15}, {5, 5, 23}, {6, 6, 27}},
};
