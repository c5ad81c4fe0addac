/* A heap is worth what the sieve says. It can have several winning moves, and some raise that. */
#include "ai/grundy.h"
#include "ai/length.h"
#include "games/take_set/subtraction.h"

static uint64_t exact_value(const Rules *rules, uint64_t place, uint64_t heap) {
    (void)place;
    return sieve_value(rules->takes, heap);
}

static uint64_t rough_value(const Rules *rules, uint64_t place, uint64_t heap) {
    (void)place;
    return sieve_rough_value(rules->takes, heap);
}

static Valuation valuation(const Rules *rules, bool alone) {
    (void)rules;
    return alone ? rough_value : exact_value;
}

static bool find_period(const Rules *rules, Period *period, Error *error) {
    (void)error;
    *period = sieve_period(rules->takes);
    return true;
}

static Move next_win(const Analysis *won, Move last) {
    const Position *board = won->board;
    const TakeSet *takes = board->rules.takes;
    for (size_t place = move_exists(last) ? last.place : 0; place < board->count; place++) {
        const uint64_t heap = board->piles[place];
        const uint64_t target = sieve_value(takes, heap) ^ won->tally.sum;
        for (size_t i = 0; i < takes->count && takes->amounts[i] <= heap; i++) {
            if ((place != last.place || takes->amounts[i] > last.amount) &&
                sieve_value(takes, heap - takes->amounts[i]) == target) {
                return move_taking(place, takes->amounts[i]);
            }
        }
    }
    return NO_MOVE;
}

/* Shapes suit amounts up to 4, and grow with larger ones. Any run of sizes that is longer than the
 * largest amount holds a lost one, so both verdicts can be dealt. */
static uint64_t deal_heap(const Rules *rules, size_t place, uint64_t largest, Random *random) {
    const uint64_t least = rules->takes->amounts[0];
    const uint64_t most = takes_largest(rules->takes);
    (void)place;
    return random_between(
        random, least + (least < 2 ? 1 : 0),
        min_u64(max_u64(largest * ((most + 3) / 4), least + most + 1), SIEVE_LIMIT));
}

static RoundPlan plan_round(uint64_t round) {
    static const BoardShape shapes[] = {{2, 2, 9}, {2, 2, 13}, {3, 3, 11}, {3, 3, 15}, {4, 4, 15}};
    return (RoundPlan){shapes[min_u64(round, COUNT_OF(shapes) - 1)], round % 2 == 0};
}

const Strategy take_set_strategy = {
    GRUNDY_STRATEGY,
    .valuation = valuation,
    .find_period = find_period,
    .next_win = next_win,
    .deal_pile = deal_heap,
    .is_good_start = grundy_is_good_start,
    .plan_round = plan_round,
    .is_good_round = grundy_is_good_start,
    .shapes = (const BoardShape[SIZE_COUNT]){{2, 3, 12}, {3, 4, 15}, {5, 6, 27}},
};
