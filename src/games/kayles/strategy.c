/* A winning move leaves two parts that are together worth what the other rows are. */
#include "ai/dealer.h"
#include "ai/grundy.h"
#include "ai/length.h"
#include "games/kayles/kayles.h"

static uint64_t value_of(const Rules *rules, uint64_t place, uint64_t row) {
    (void)rules, (void)place;
    return kayles_value(row);
}

static Valuation valuation(const Rules *rules, bool alone) {
    (void)rules, (void)alone;
    return value_of;
}

static bool find_period(const Rules *rules, Period *period, Error *error) {
    (void)rules, (void)error;
    *period = kayles_period();
    return true;
}

/* While both parts are long enough to repeat, one period without a win rules out the rest of that
 * stretch, however long the row. */
static Move win_in_row(uint64_t row, uint64_t target, Move move) {
    const Period period = kayles_period();
    for (uint64_t misses = 0; move.first < row && move.amount <= row - move.first;
         move = kayles_next(move)) {
        const uint64_t rest = kayles_rest(row, move);
        if ((kayles_value(move.first) ^ kayles_value(rest)) == target) {
            return move;
        }
        if (move.first >= period.from && rest > period.from + 2 && ++misses == 2 * period.length) {
            move = (Move){move.place, 2, row - period.from - 2};
        }
    }
    return NO_MOVE;
}

static Move next_win(const Analysis *won, Move last) {
    Move move = NO_MOVE;
    for (size_t place = move_exists(last) ? last.place : 0;
         place < won->board->count && !move_exists(move); place++) {
        const uint64_t row = won->board->piles[place];
        const uint64_t target = kayles_value(row) ^ won->tally.sum;
        if (kayles_reaches(row, target)) {
            move = win_in_row(row, target,
                              place == last.place ? kayles_next(last) : (Move){place, 1, 0});
        }
    }
    return move;
}

static RoundPlan plan_round(uint64_t round) {
    static const BoardShape shapes[] = {{2, 2, 7}, {3, 3, 6}, {3, 3, 9}, {3, 3, 12}, {4, 4, 12}};
    return (RoundPlan){shapes[min_u64(round, COUNT_OF(shapes) - 1)], round % 2 == 0};
}

const Strategy kayles_strategy = {
    GRUNDY_STRATEGY,
    .valuation = valuation,
    .find_period = find_period,
    .next_win = next_win,
    .deal_pile = dealer_any_pile,
    .is_good_start = grundy_is_good_start,
    .plan_round = plan_round,
    .is_good_round = grundy_is_good_start,
    .shapes = (const BoardShape[SIZE_COUNT]){{2, 3, 8}, {3, 3, 12}, {4, 5, 16}},
};
