/* Nim with a take set: only the listed amounts may be taken. */
#include <string.h>

#include "ai/grundy.h"
#include "base/grammar.h"
#include "base/language.h"
#include "base/letters.h"
#include "games/heap_game.h"
#include "games/heap_table.h"
#include "games/moves.h"
#include "games/take_set/takes.h"

/* The hints for one heap whose lost sizes make a pattern. */

enum { NAMED_TRAPS = 6, SHORT_PERIOD = 12, SIZES_LOOKED_AT = 4096 };

/* The only heap that can be played, if its lost sizes make a pattern to be seen at a glance. */
typedef struct {
    uint64_t heap;
    uint64_t every; /* 0 if there is no such heap or pattern */
    const char *traps;
} Pattern;

static bool traps_repeat(const Rules *rules, Period period, uint64_t every) {
    for (uint64_t size = 0; size < period.from + period.length; size++) {
        if (analysis_is_trap(rules, size) != analysis_is_trap(rules, size + every)) {
            return false;
        }
    }
    return true;
}

static Period find_early_period(const Rules *rules) {
    if (heap_rule_of(rules)->period != NULL) {
        return heap_rule_of(rules)->period(rules);
    }
    HeapTable *table = heap_table_of(rules);
    heap_table_extend(table, SIZES_LOOKED_AT - 1);
    return table->period;
}

/* Every how many sizes the traps recur, if that is soon and from the very start; or 0. A period
 * that only a longer table proves is left out, so that a hint does not depend on what came before.
 */
static uint64_t find_short_pattern(const Rules *rules) {
    const Period period = find_early_period(rules);
    if (period.length == 0 ||
        period.from + period.length + takes_largest(takes_of(rules)) >= SIZES_LOOKED_AT) {
        return 0;
    }
    for (uint64_t every = 1; every <= SHORT_PERIOD; every++) {
        if (traps_repeat(rules, period, every)) {
            return every;
        }
    }
    return 0;
}

static Pattern pattern_of(const Position *board) {
    const Move only = position_seek(board, 0, 1);
    if (takes_of(&board->rules)->count == 0 || !move_exists(only) ||
        move_exists(position_seek(board, only.place + 1, 1))) {
        return (Pattern){0};
    }
    const uint64_t every = find_short_pattern(&board->rules);
    const char *traps[NAMED_TRAPS] = {0};
    size_t count = 0;
    for (uint64_t size = 0; size < 2 * every; size++) {
        if (analysis_is_trap(&board->rules, size) && count++ < NAMED_TRAPS) {
            traps[count - 1] = digits(size);
        }
    }
    return count > NAMED_TRAPS
               ? (Pattern){0}
               : (Pattern){board->piles[only.place], every, list_with_commas(traps, count)};
}

static bool fits(const Analysis *analysis) {
    return pattern_of(analysis->board).every > 0;
}

static const char *look(const Hint *hint) {
    const Pattern pattern = pattern_of(hint->analysis->board);
    return PARAGRAPH(_("Some heap sizes are traps: whoever has to move there loses."),
                     phrase(_("The traps are %1$s and so on, repeating every %2$s."), pattern.traps,
                            digits(pattern.every)));
}

static const char *idea(const Hint *hint) {
    const bool won = hint->analysis->verdict.won;
    const char *heap = digits(pattern_of(hint->analysis->board).heap);
    if (hint->analysis->board->rules.misere) {
        return phrase(
            won ? _("%1$s is not a trap, so one of your moves leaves a trap. Leave one every time, "
                    "and %2$s will have to make the last move.")
                : _("%1$s is a trap. Whatever you take, either that is the last move, or %2$s can "
                    "leave you another trap."),
            heap, hint->rival_within);
    }
    return phrase(
        won ? _("%1$s is not a trap, so one of your moves leaves a trap. No move goes from one "
                "trap to another, so %2$s has to step off it, and you can leave the next one.")
            : _("%1$s is a trap. No move goes from one trap to another, so whatever you take, %2$s "
                "can leave you the next one."),
        heap, hint->rival_within);
}

static const char *leaving(const Analysis *after) {
    return phrase(after->verdict.won ? _("That leaves %s, which is not a trap.")
                                     : _("That leaves %s, which is a trap."),
                  digits(pattern_of(after->board).heap));
}

/* The pattern that explains one heap more simply than values do. */
static const Shortcut take_set_traps = {fits, PICTURE_TRAPS, look,
                                        idea, leaving,       .lesson = "stuck"};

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

static const char *say_lone_brief(const Rules *rules) {
    return PARAGRAPH(phrase(_("Take %s."), say_amounts(takes_of(rules))), heap_say_end(rules));
}

static const Words words = {
    .help = "",
    .about = N_("only some amounts may be taken"),
    .rules = say_rules,
    .lone_brief = say_lone_brief,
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
