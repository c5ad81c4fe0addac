/* Chalkboard strategy. A number is fatal when it equals the XOR of the board. */
#include "ai/dealer.h"
#include "ai/opponent.h"
#include "ai/pairs.h"
#include "games/chalkboard/chalkboard.h"

/* The most numbers that a learner can XOR in its head. Medium first cancels pairs. */
enum { LEARNER_SPAN = 3 };

static Valuation valuation(const Rules *rules, bool alone) {
    (void)rules, (void)alone;
    return NULL;
}

static bool find_period(const Rules *rules, Period *period, Error *error) {
    (void)rules, (void)period;
    return error_set(error, "the chalkboard has no table: its numbers are not separate games, "
                            "since the whole board decides when it ends");
}

static Verdict verdict(const Tally *tally, const Rules *rules) {
    (void)rules;
    if (tally->sum == 0) {
        return (Verdict){true, CHALK_XOR_ZERO};
    }
    return tally->count % 2 == 0 ? (Verdict){true, CHALK_EVEN_COUNT}
                                 : (Verdict){false, CHALK_ODD_COUNT};
}

static Move next_win(const Analysis *won, Move last) {
    do {
        last = position_seek(won->board, last.place + 1, 1);
    } while (move_exists(last) && last.amount == won->tally.sum);
    return last;
}

static Move choose_win(const Analysis *won) {
    return next_win(won, NO_MOVE);
}

/* A safe number, if there is one, that leaves the most fatal numbers behind. */
static Move best_try(const Analysis *lost) {
    Pairs pairs;
    pairs_init(&pairs, lost->board);
    Move best = NO_MOVE;
    size_t best_score = 0;
    for (Move move = NO_MOVE; move_exists(move = position_seek(lost->board, move.place + 1, 1));) {
        const uint64_t left = lost->tally.sum ^ move.amount;
        const size_t score = left == 0 ? 1 : 2 + pairs_copies(&pairs, left);
        if (score > best_score) {
            best = move;
            best_score = score;
        }
    }
    pairs_finish(&pairs);
    return best;
}

static Move learner_move(const Analysis *analysis, Level level, Random *random) {
    Pairs pairs;
    pairs_init(&pairs, analysis->board);
    const bool sees_xor = (level == LEVEL_EASY ? pairs.count : pairs.unpaired) <= LEARNER_SPAN;
    pairs_finish(&pairs);
    return sees_xor ? analysis_best_move(analysis) : opponent_guess(analysis->board, random);
}

/* At least half of all first moves leave a fatal number, and yet the board is more than a few
 * numbers over and over. Sets `fatal` to how many are fatal at once. */
static bool has_traps(const Analysis *analysis, size_t *fatal) {
    const Position *board = analysis->board;
    const uint64_t sum = analysis->tally.sum;
    Pairs pairs;
    pairs_init(&pairs, board);
    size_t traps = 0;
    size_t different = 0;
    for (size_t i = 0; i < board->count; i++) {
        traps += pairs_copies(&pairs, sum ^ board->piles[i]) > 0 ? 1 : 0;
        different += position_find(board, board->piles[i]) == i ? 1 : 0;
    }
    *fatal = pairs_copies(&pairs, sum);
    pairs_finish(&pairs);
    return 2 * traps >= board->count && 2 * different > board->count;
}

static bool is_good_start(const Analysis *analysis) {
    size_t fatal = 0;
    return has_traps(analysis, &fatal) && fatal >= 2;
}

/* No game of a match ends on its first move. */
static bool is_good_round(const Analysis *analysis) {
    size_t fatal = 0;
    return has_traps(analysis, &fatal) && fatal == 0;
}

/* From four numbers with none fatal the winner cannot go wrong, so a match begins with five. */
static RoundPlan plan_round(uint64_t round) {
    const size_t count = 5 + (size_t)(round < 8 ? round : 8 + round % 2);
    const uint64_t largest = count <= 7 ? 7 : count <= 12 ? 15 : 31;
    return (RoundPlan){{count, count, largest}, count % 2 == 0};
}

const Strategy chalkboard_strategy = {
    .valuation = valuation,
    .find_period = find_period,
    .verdict = verdict,
    .choose_win = choose_win,
    .next_win = next_win,
    .best_try = best_try,
    .learner_move = learner_move,
};

const Dealing chalkboard_dealing = {
    .shapes = {{6, 8, 7}, {10, 12, 15}, {16, 20, 15}},
    .deal_pile = dealer_any_pile,
    .is_good_start = is_good_start,
    .plan_round = plan_round,
    .is_good_round = is_good_round,
};
