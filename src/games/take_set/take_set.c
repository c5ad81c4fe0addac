/* Nim with a take set: only the listed amounts may be taken. Whoever cannot move loses. */
#include "ai/grundy.h"
#include "base/language.h"
#include "base/letters.h"
#include "base/typeset.h"
#include "games/amounts.h"
#include "games/heap_game.h"
#include "games/take_set/sieve.h"
#include "games/take_set/traps.h"

#include <string.h>

enum { NAMED_AMOUNTS = 6, LONGEST_LIST = 24 };

static uint64_t least_take(const Rules *rules, uint64_t heap, uint64_t from) {
    const TakeSet *takes = takes_of(rules);
    (void)heap;
    if (takes->count == 0) {
        return from <= takes->range.most ? max_u64(from, takes->range.least) : NO_TAKE;
    }
    size_t low = 0;
    for (size_t high = takes->count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (takes->amounts[middle] < from) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < takes->count ? takes->amounts[low] : NO_TAKE;
}

static bool is_range(const Rules *rules) {
    return takes_of(rules)->range.least > 0;
}

static uint64_t value_in_range(const Rules *rules, uint64_t heap) {
    return range_value(takes_of(rules)->range, heap);
}

static Move move_in_range(const Rules *rules, uint64_t heap, Move from, uint64_t value) {
    const uint64_t amount = range_take_to(takes_of(rules)->range, heap, from.amount, value);
    return amount > 0 ? move_taking(from.place, amount) : NO_MOVE;
}

static const HeapRule *chosen_rule(const Rules *rules) {
    static const HeapRule set = {.least_take = least_take};
    static const HeapRule range = {least_take, .value = value_in_range,
                                   .move_to_value = move_in_range};
    return is_range(rules) ? &range : &set;
}

static uint64_t hash(const Rules *rules) {
    uint64_t mixed = random_mix(random_mix(rules->game->id, 0), 0);
    for (size_t i = 0; i < takes_of(rules)->count; i++) {
        mixed = random_mix(mixed, takes_of(rules)->amounts[i]);
    }
    return takes_of(rules)->count > 0 ? mixed : random_mix_text(mixed, takes_option.write(rules));
}

/* "1, 3 or 4", or "2 to 5 or 9". */
static const char *say_in_full(const TakeSet *takes) {
    if (takes->count == 0) {
        return amounts_say_run(takes->range.least, takes->range.most);
    }
    return amounts_say(takes->amounts, takes->count);
}

/* The same, or their number if that would be long. */
static const char *say_amounts(const TakeSet *takes) {
    const char *full = say_in_full(takes);
    return takes->count <= NAMED_AMOUNTS || letters_width(full) <= LONGEST_LIST
               ? full
               : phrase(_("one of %1$zu amounts from %2$s to %3$s"), takes->count,
                        digits(takes->amounts[0]), digits(takes_largest(takes)));
}

static RuleWords say_rules(const Rules *rules) {
    const TakeSet *takes = takes_of(rules);
    const char *amounts = say_amounts(takes);
    return (RuleWords){
        /* TRANSLATORS: The title of Nim in which only some amounts may be taken. */
        .title = N_("Take set"),
        .goal = phrase(typeset(_("last move wins · take %s")), amounts),
        .brief = phrase(_("Take %s from any one heap. Whoever cannot move loses."), amounts),
        .full = phrase(_("Take turns. On yours, choose one heap and take %s of its stones. Whoever "
                         "cannot move loses, even if stones are left."),
                       say_in_full(takes)),
        .refusal = phrase(_("A move must take %s."), amounts),
    };
}

static const Words words = {
    .help = "",
    .about = N_("only some amounts may be taken"),
    .rules = say_rules,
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
    if (is_range(rules)) {
        return heap_strategy.worth;
    }
    return alone ? rough_value : exact_value;
}

static bool admits(const Rules *rules, const uint64_t *heaps, size_t count, Error *error) {
    for (size_t i = 0; i < count; i++) {
        if (heaps[i] > SIEVE_LIMIT && !is_range(rules)) {
            return sieve_period(takes_of(rules)).length > 0 ||
                   error_set(error,
                             _("a heap of %1$s is too large for this take set: its values are "
                               "worked out up to %2$d, and prove no period by then"),
                             digits(heaps[i]), SIEVE_LIMIT);
        }
    }
    return true;
}

static bool find_period(const Rules *rules, uint64_t upto, Period *period, Error *error) {
    (void)upto, (void)error;
    *period =
        is_range(rules) ? range_period(takes_of(rules)->range) : sieve_period(takes_of(rules));
    return true;
}

/* Shapes suit amounts up to 4, and grow with larger ones. Any run of sizes that is longer than the
 * largest amount holds a lost one, so both verdicts can be dealt. */
static uint64_t deal_heap(const Rules *rules, size_t place, uint64_t largest, Random *random) {
    const uint64_t least = takes_least(takes_of(rules));
    const uint64_t most = takes_largest(takes_of(rules));
    (void)place;
    if (takes_of(rules)->count == 0) { /* small heaps will do, since each has so many moves */
        return random_between(random, least, min_u64(least * largest, PLAY_MAX_VALUE));
    }
    return random_between(
        random, least + (least < 2 ? 1 : 0),
        min_u64(max_u64(largest * ((most + 3) / 4), least + most + 1), SIEVE_LIMIT));
}

static bool can_deal(const Rules *rules, Error *error) {
    return takes_least(takes_of(rules)) <= PLAY_MAX_VALUE ||
           error_set(error,
                     _("a heap in a game has %d stones at most, so these amounts leave no move"),
                     PLAY_MAX_VALUE);
}

static const Strategy strategy = {
    GRUNDY_STRATEGY,       .valuation = valuation, .find_period = find_period,
    .win_at = heap_win_at, .admits = admits,
};

static const Dealing dealing = {
    .shapes = {{2, 3, 12}, {3, 4, 15}, {5, 6, 27}},
    .deal_pile = deal_heap,
    .is_good_start = grundy_is_good_start,
    .can_deal = can_deal,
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
    .heap_rule = &(const HeapRule){.chosen_by = chosen_rule},
    .options = &takes_option,
    .option_count = 1,
    .command = "nim",
    .hash = hash,
};
