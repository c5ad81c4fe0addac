/* A heap is worth what the sieve says, which goes much further than the usual table. */
#include "ai/grundy.h"
#include "games/take_set/sieve.h"
#include "games/take_set/take_set.h"

static uint64_t exact_value(const Rules *rules, uint64_t place, uint64_t heap) {
    (void)place;
    return sieve_value(takes_of(rules), heap);
}

static uint64_t rough_value(const Rules *rules, uint64_t place, uint64_t heap) {
    (void)place;
    return sieve_rough_value(takes_of(rules), heap);
}

static Valuation valuation(const Rules *rules, bool alone) {
    (void)rules;
    return alone ? rough_value : exact_value;
}

static bool admits(const Rules *rules, const uint64_t *heaps, size_t count, Error *error) {
    for (size_t i = 0; i < count; i++) {
        if (heaps[i] > SIEVE_LIMIT) {
            return sieve_period(takes_of(rules)).length > 0 ||
                   error_set(error,
                             "a heap of %s is too large for this take set: its values are worked "
                             "out up to %d, and prove no period by then",
                             digits(heaps[i]), SIEVE_LIMIT);
        }
    }
    return true;
}

static bool find_period(const Rules *rules, Period *period, Error *error) {
    (void)error;
    *period = sieve_period(takes_of(rules));
    return true;
}

/* Shapes suit amounts up to 4, and grow with larger ones. Any run of sizes that is longer than the
 * largest amount holds a lost one, so both verdicts can be dealt. */
static uint64_t deal_heap(const Rules *rules, size_t place, uint64_t largest, Random *random) {
    const uint64_t least = takes_of(rules)->amounts[0];
    const uint64_t most = takes_largest(takes_of(rules));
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
    GRUNDY_STRATEGY,           .valuation = valuation, .find_period = find_period,
    .next_win = heap_next_win, .admits = admits,
};

const Dealing take_set_dealing = {
    .shapes = {{2, 3, 12}, {3, 4, 15}, {5, 6, 27}},
    .deal_pile = deal_heap,
    .is_good_start = grundy_is_good_start,
    .plan_round = plan_round,
    .is_good_round = grundy_is_good_start,
};
