/* The even stairs are Nim heaps. Moving stones onto one can win, as well as moving them off. */
#include "ai/grundy.h"
#include "ai/length.h"
#include "games/stairs/stairs.h"

static uint64_t value_of(const Rules *rules, uint64_t place, uint64_t stones) {
    (void)rules;
    return stairs_is_even(place) ? stones : 0;
}

static bool is_odd(size_t place) {
    return !stairs_is_even(place);
}

static Valuation valuation(const Rules *rules, bool alone) {
    (void)rules, (void)alone;
    return value_of;
}

static bool find_period(const Rules *rules, Period *period, Error *error) {
    (void)rules, (void)period;
    return error_set(error, "stairs have no table of sizes: an even stair plays as all its stones, "
                            "and an odd one as none");
}

static Move win_at(const Analysis *won, size_t place) {
    const uint64_t *stairs = won->board->piles;
    const uint64_t worth = stairs[stairs_is_even(place) ? place : place - 1];
    const uint64_t target = worth ^ won->tally.sum;
    if (stairs_is_even(place)) {
        return target < worth ? move_taking(place, worth - target) : NO_MOVE;
    }
    return target > worth && target - worth <= stairs[place] ? move_taking(place, target - worth)
                                                             : NO_MOVE;
}

static Move next_win(const Analysis *won, Move last) {
    Move move = NO_MOVE;
    for (size_t place = move_exists(last) ? last.place + 1 : 1;
         place < won->board->count && !move_exists(move); place++) {
        move = win_at(won, place);
    }
    return move;
}

static uint64_t deal_stair(const Rules *rules, size_t place, uint64_t largest, Random *random) {
    (void)rules;
    return place > 0 ? random_between(random, 0, largest) : 0;
}

/* The usual test would refuse equal stairs, which here are no give-away, and are all that a lost
 * board of two even stairs can have. */
static bool is_good_start(const Analysis *analysis) {
    return analysis->tally.filled + 1 == analysis->board->count &&
           analysis->board->piles[1] != analysis->board->piles[2];
}

static RoundPlan plan_round(uint64_t round) {
    static const BoardShape shapes[] = {{4, 4, 4}, {5, 5, 4}, {6, 6, 4}, {6, 6, 6}, {8, 8, 6}};
    return (RoundPlan){shapes[min_u64(round, COUNT_OF(shapes) - 1)], round % 2 == 0};
}

const Strategy stairs_strategy = {
    GRUNDY_STRATEGY,      .valuation = valuation, .find_period = find_period,
    .next_win = next_win, .ignores = is_odd,
};

const Dealing stairs_dealing = {
    .shapes = {{4, 5, 4}, {6, 6, 5}, {8, 9, 7}},
    .deal_pile = deal_stair,
    .is_good_start = is_good_start,
    .plan_round = plan_round,
    .is_good_round = is_good_start,
};
