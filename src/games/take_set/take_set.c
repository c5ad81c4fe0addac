/* Nim with a take set: only the listed amounts may be taken. */
#include <string.h>

#include "ai/grundy.h"
#include "base/language.h"
#include "base/letters.h"
#include "base/typeset.h"
#include "games/amounts.h"
#include "games/heap_game.h"
#include "games/heap_table.h"
#include "games/moves.h"
#include "games/take_set/takes.h"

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

/* One run of amounts has a formula. Its period is blocks of `least` sizes, which are worth 0, 1, 2
 * and so on. The length is 0 where it is longer than any heap. */
static Period range_period(const Rules *rules) {
    const Range range = takes_of(rules)->range;
    return (Period){.length =
                        range.most <= UINT64_MAX - range.least ? range.least + range.most : 0};
}

static uint64_t range_value(const Rules *rules, uint64_t heap) {
    return period_reduce(range_period(rules), heap) / takes_of(rules)->range.least;
}

static Move range_move(const Rules *rules, uint64_t heap, Move after, uint64_t value) {
    const Range range = takes_of(rules)->range;
    const Period period = range_period(rules);
    const uint64_t last_place = period.length - 1;
    const uint64_t most = min_u64(range.most, heap);
    const uint64_t from = max_u64(after.amount, range.least);
    if (from > most || value > last_place / range.least) {
        return NO_MOVE;
    }
    const uint64_t start = value * range.least;
    const uint64_t end = start + min_u64(range.least - 1, last_place - start);
    const uint64_t place = period_reduce(period, heap - from);
    if (place >= start && place <= end) {
        return move_taking(after.place, from);
    }
    /* Down to the end of that block, in this period or the one before. */
    const uint64_t more = place > end ? place - end : place + 1 + (last_place - end);
    return more <= most - from ? move_taking(after.place, from + more) : NO_MOVE;
}

static const HeapRule *chosen_rule(const Rules *rules) {
    static const HeapRule set = {least_take, .is_octal = true, .is_take_set = true};
    static const HeapRule range = {least_take, .is_take_set = true, .value = range_value,
                                   .move_to_value = range_move, .period = range_period};
    return takes_of(rules)->range.least > 0 ? &range : &set;
}

static const char *plainer(const Rules *rules) {
    const Range range = takes_of(rules)->range;
    return range.least == 1 ? phrase("nim, max-take %s", digits(range.most)) : NULL;
}

static uint64_t hash(const Rules *rules) {
    uint64_t mixed = random_mix(random_mix(rules->game->id, rules->misere), 0);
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
        .goal = phrase(
            typeset(rules->misere ? _("last move loses · take %s") : _("last move wins · take %s")),
            amounts),
        .brief = PARAGRAPH(phrase(_("Take %s from any one heap."), amounts), heap_say_end(rules)),
        .full = PARAGRAPH(
            phrase(_("Take turns. On yours, choose one heap and take %s of its stones."),
                   say_in_full(takes)),
            rules->misere ? _("Whoever makes the last move loses, even if stones are left.")
                          : _("Whoever cannot move loses, even if stones are left.")),
        .refusal = phrase(_("A move must take %s."), amounts),
    };
}

static const Words words = {
    .help = "",
    .about = N_("only some amounts may be taken"),
    .rules = say_rules,
    .shortcut = &take_set_traps,
};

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
        min_u64(max_u64(largest * ((most + 3) / 4), least + most + 1), TAKE_SET_MOST_SIZE));
}

static bool can_deal(const Rules *rules, Error *error) {
    return takes_least(takes_of(rules)) <= PLAY_MAX_VALUE ||
           error_set(error,
                     _("a heap in a game has %d stones at most, so these amounts leave no move"),
                     PLAY_MAX_VALUE);
}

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
    .look = &taking_look,
    .usual_opponent = LEVEL_PERFECT,
    .rules = &heap_rules,
    .notation = &heap_notation,
    .strategy = &heap_strategy,
    .dealing = &dealing,
    .coach = &disguise_coach,
    .words = &words,
    .heap_rule = &(const HeapRule){.chosen_by = chosen_rule},
    .options = {&misere_option, &takes_option},
    .plainer = plainer,
    .command = "nim",
    .hash = hash,
};
