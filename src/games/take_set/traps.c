/* The hints for one heap whose lost sizes make a pattern. */
#include "base/grammar.h"
#include "base/language.h"
#include "games/heap_table.h"
#include "games/take_set/takes.h"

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

const Shortcut take_set_traps = {fits, PICTURE_TRAPS, look, idea, leaving, .lesson = "stuck"};
