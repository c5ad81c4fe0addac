/* Nim with a take set: only the listed amounts may be taken. */
#include <stdlib.h>
#include <string.h>

#include "ai/analysis.h"
#include "ai/grundy.h"
#include "base/grammar.h"
#include "base/language.h"
#include "base/letters.h"
#include "base/memory.h"
#include "base/number.h"
#include "games/heap_table.h"
#include "games/moves.h"
#include "games/take_set/takes.h"

const TakeSet *takes_of(const Rules *rules) {
    static const TakeSet usual = {.count = 3, .amounts = {1, 3, 4}};
    return rules->options != NULL ? rules->options : &usual;
}

static uint64_t takes_least(const TakeSet *takes) {
    return takes->count > 0 ? takes->amounts[0] : takes->range.least;
}

static uint64_t takes_largest(const TakeSet *takes) {
    return takes->count > 0 ? takes->amounts[takes->count - 1] : takes->range.most;
}

/* Reading and writing the option. */

static const char separators[] = " ,{}[]";

typedef struct {
    Range *items;
    size_t count;
    size_t capacity;
    bool has_ranges;
} Runs;

/* A set may be written as a word processor would, or as the screen words it: "2 to 5 or 9". */
static const char *written_plainly(const char *string) {
    static const char *const spellings[][2] = {
        {"–", "-"},  {"—", "-"},   {"~", "-"},    {" to ", "-"}, {" a ", "-"}, {"到", "-"},
        {"至", "-"}, {" - ", "-"}, {" or ", " "}, {" o ", " "},  {"或", " "}};
    string += strncmp(string, "de ", strlen("de ")) == 0 ? strlen("de ") : 0;
    char *plain = phrase_of(string, strlen(string));
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        respell(plain, spellings[i][0], spellings[i][1]);
    }
    return plain;
}

static bool read_run(const char *word, Range *run, bool *has_ranges, Error *error) {
    const char *dash = strchr(word + 1, '-');
    if (dash == NULL || !is_digit(dash[-1])) {
        const bool read = number_read(word, TAKES_LARGEST, &run->least, error);
        run->most = run->least;
        return read;
    }
    *has_ranges = true;
    if (dash[1] == '\0') {
        return error_set(error, _("%s has no end; write a range such as 2-5"), quoted(word));
    }
    return number_read(phrase_of(word, (size_t)(dash - word)), NO_TAKE - 1, &run->least, error) &&
           number_read(dash + 1, NO_TAKE - 1, &run->most, error) &&
           (run->least <= run->most ||
            error_set(error, _("%s goes downwards; write the smaller amount first"), quoted(word)));
}

static bool read_runs(Runs *runs, const char *string, Error *error) {
    string = written_plainly(squeezed(narrowed(string)));
    while (*(string += strspn(string, separators)) != '\0') {
        const char *word = next_item(&string, separators);
        runs->items = memory_reserve(runs->items, &runs->capacity, runs->count + 1, sizeof(Range));
        Range *run = &runs->items[runs->count++];
        if (!read_run(word, run, &runs->has_ranges, error)) {
            return false;
        }
        if (run->least == 0) {
            return error_set(error, _("%s takes nothing; use amounts of 1 or more"), quoted(word));
        }
    }
    if (runs->count == 0) {
        error_set(error, _("the set is empty; give amounts such as 1,3,4"));
    }
    return runs->count > 0;
}

/* A range sorts by its first member. */
static void merge_runs(Runs *runs) {
    qsort(runs->items, runs->count, sizeof(Range), compare_u64);
    Range *last = runs->items;
    for (const Range *run = runs->items + 1; run < runs->items + runs->count; run++) {
        if (run->least <= last->most + 1) {
            last->most = max_u64(last->most, run->most);
        } else {
            *++last = *run;
        }
    }
    runs->count = (size_t)(last - runs->items) + 1;
}

static bool list_amounts(TakeSet *takes, const Runs *runs, Error *error) {
    for (const Range *run = runs->items; run < runs->items + runs->count; run++) {
        if (run->most > TAKES_LARGEST || run->most - run->least >= TAKES_MOST - takes->count) {
            takes->count = 0;
            return error_set(error,
                             _("a set can have %1$d amounts at most, each up to %2$d, unless it is "
                               "a single range such as 3-1000"),
                             TAKES_MOST, TAKES_LARGEST);
        }
        for (uint64_t amount = run->least; amount <= run->most; amount++) {
            takes->amounts[takes->count++] = (uint32_t)amount;
        }
    }
    return true;
}

/* In any order: "4,1,3", "{1 3 4}" or "9,2-5". */
static bool read_takes(const char *string, Rules *rules, Error *error) {
    Runs runs = {0};
    bool read = read_runs(&runs, string, error);
    if (read) {
        merge_runs(&runs);
        TakeSet takes = {.range = runs.count == 1 ? runs.items[0] : (Range){0},
                         .has_ranges = runs.has_ranges};
        const bool is_range = runs.count == 1 && runs.has_ranges;
        read = list_amounts(&takes, &runs, is_range ? NULL : error) || is_range;
        if (read) {
            options_keep(rules, &takes, sizeof takes);
        }
    }
    free(runs.items);
    return read;
}

/* There must be few enough. */
static const char *takes_listed(const TakeSet *takes,
                                const char *(*list)(const char *const *, size_t)) {
    const size_t count =
        takes->count > 0 ? takes->count : (size_t)(takes->range.most - takes->range.least + 1);
    const char *amounts[TAKES_MOST] = {0};
    for (size_t i = 0; i < count; i++) {
        amounts[i] = digits(takes->count > 0 ? takes->amounts[i] : takes->range.least + i);
    }
    return list(amounts, count);
}

static const char *list_as_json(const char *const *items, size_t count) {
    return phrase("[%s]", joined(items, count, ", ", ", "));
}

static const char *write_takes(const Rules *rules) {
    const TakeSet *takes = takes_of(rules);
    if (takes->count == 0) {
        return amounts_write_run(takes->range.least, takes->range.most);
    }
    return takes->has_ranges ? amounts_write(takes->amounts, takes->count)
                             : takes_listed(takes, paragraph_of);
}

static const char *write_json(const Rules *rules) {
    const Range range = rules != NULL ? takes_of(rules)->range : (Range){0};
    if (range.most - range.least >= TAKES_MOST) {
        return phrase("\"take\": null, \"take_range\": [%s, %s]", digits(range.least),
                      digits(range.most));
    }
    return phrase("\"take\": %s, \"take_range\": null",
                  rules != NULL ? takes_listed(takes_of(rules), list_as_json) : "null");
}

static const char *example_takes(size_t index) {
    static const char *const sets[] = {"", "1 4", "2 3", "2 4 7", "1 4 9 16 25", NULL};
    return sets[index];
}

static const RuleOption takes_option = {
    .name = "take",
    .value = "A,B,C",
    .help = N_("Nim: take only these amounts, or a range: 2-5"),
    .list_example = "1,3,4",
    .read = read_takes,
    .write = write_takes,
    .json = write_json,
    .field = {"take", N_("Amounts"), .about = {"1, 3, 4"}, example_takes, NC_("command", "limit")},
};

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
    const bool won = hint->analysis->won;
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
    return phrase(after->won ? _("That leaves %s, which is not a trap.")
                             : _("That leaves %s, which is a trap."),
                  digits(pattern_of(after->board).heap));
}

/* The pattern that explains one heap more simply than values do. */
static const Shortcut take_set_traps = {fits, PICTURE_TRAPS, look,
                                        idea, leaving,       .lesson = "stuck"};

/* The rule, its words and its boards. */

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

/* Of rules that are one run of amounts. The usual set is not, so these always have options. */
static Range range_of(const Rules *rules) {
    return ((const TakeSet *)rules->options)->range;
}

/* One run of amounts has a formula. Its period is blocks of `least` sizes, which are worth 0, 1, 2
 * and so on. The length is 0 where it is longer than any heap. */
static Period range_period(const Rules *rules) {
    const Range range = range_of(rules);
    return (Period){.length =
                        range.most <= UINT64_MAX - range.least ? range.least + range.most : 0};
}

static uint64_t range_value(const Rules *rules, uint64_t heap) {
    return period_reduce(range_period(rules), heap) / range_of(rules).least;
}

static Move range_move(const Rules *rules, uint64_t heap, Move after, uint64_t value) {
    const Range range = range_of(rules);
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
