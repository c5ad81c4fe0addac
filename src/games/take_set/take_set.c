/* Nim with a take set: only the listed amounts may be taken. Whoever cannot move loses. */
#include "ai/grundy.h"
#include "base/typeset.h"
#include "games/heap_game.h"
#include "games/take_set/sieve.h"
#include "games/take_set/traps.h"

enum { NAMED_AMOUNTS = 6 };

static uint64_t least_take(const Rules *rules, uint64_t heap, uint64_t from) {
    const TakeSet *takes = takes_of(rules);
    size_t low = 0;
    for (size_t high = takes->count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (takes->amounts[middle] < from) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    (void)heap;
    return low < takes->count ? takes->amounts[low] : NO_TAKE;
}

static uint64_t hash(const Rules *rules) {
    uint64_t mixed = random_mix(random_mix(rules->game->id, 0), 0);
    for (size_t i = 0; i < takes_of(rules)->count; i++) {
        mixed = random_mix(mixed, takes_of(rules)->amounts[i]);
    }
    return mixed;
}

/* "1, 3 or 4", or their number if they are many. */
static const char *say_amounts(const TakeSet *takes) {
    return takes->count <= NAMED_AMOUNTS
               ? takes_joined(takes, ", ", " or ")
               : phrase("one of %zu amounts from %s to %s", takes->count, digits(takes->amounts[0]),
                        digits(takes_largest(takes)));
}

static RuleWords say_rules(const Rules *rules) {
    const char *amounts = say_amounts(takes_of(rules));
    return (RuleWords){
        .title = "Take set",
        .goal = phrase(typeset("last move wins · take %s"), amounts),
        .brief = phrase("Take exactly %s from any one heap. Whoever cannot move loses.", amounts),
        .full = phrase("Take turns. On yours, choose one heap and take exactly %s from it. Whoever "
                       "cannot move loses, even if stones are left.",
                       takes_joined(takes_of(rules), ", ", " or ")),
        .refusal = phrase("A move must take %s.", amounts),
    };
}

static const Words words = {
    .help = "",
    .about = "take only 1, 3 or 4",
    .rules = say_rules,
    .form_about = "only some amounts may be taken",
    .shortcut = &take_set_traps,
};

/* A heap is worth what the sieve says, which goes much further than the usual table. */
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

static const Strategy strategy = {
    GRUNDY_STRATEGY,       .valuation = valuation, .find_period = find_period,
    .win_at = heap_win_at, .admits = admits,
};

static const Dealing dealing = {
    .shapes = {{2, 3, 12}, {3, 4, 15}, {5, 6, 27}},
    .deal_pile = deal_heap,
    .is_good_start = grundy_is_good_start,
    .rounds = {{2, 2, 9}, {2, 2, 13}, {3, 3, 11}, {3, 3, 15}, {4, 4, 15}},
};

const Game take_set_game = {
    .id = 2,
    .name = "take-set",
    .style = BOARD_STONES,
    .usual_opponent = LEVEL_PERFECT,
    .rules = &heap_rules,
    .notation = &heap_notation,
    .strategy = &strategy,
    .dealing = &dealing,
    .coach = &disguise_coach,
    .words = &words,
    .heap_rule = &(const HeapRule){.least_take = least_take},
    .options = &takes_option,
    .option_count = 1,
    .command = "nim",
    .hash = hash,
    .record_version = 2,
};
