#include "games/take_set/traps.h"

#include "base/grammar.h"
#include "base/language.h"
#include "games/take_set/sieve.h"

enum { NAMED_TRAPS = 6 };

/* The only heap that can be played, if its lost sizes make a pattern to be seen at a glance. */
typedef struct {
    uint64_t heap;
    uint64_t every; /* 0 if there is no such heap or pattern */
    const char *traps;
} Pattern;

static Pattern pattern_of(const Position *board) {
    const Move only = position_seek(board, 0, 1);
    if (takes_of(&board->rules)->count == 0 || !move_exists(only) ||
        move_exists(position_seek(board, only.place + 1, 1))) {
        return (Pattern){0};
    }
    const uint64_t every = sieve_short_pattern(takes_of(&board->rules));
    const char *traps[NAMED_TRAPS] = {0};
    size_t count = 0;
    for (uint64_t size = 0; size < 2 * every; size++) {
        if (sieve_value(takes_of(&board->rules), size) == 0 && count++ < NAMED_TRAPS) {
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
    return phrase(
        hint->analysis->verdict.won
            ? _("%1$s is not a trap, so one of your moves leaves a trap. No move goes from one "
                "trap to another, so %2$s has to step off it, and you can leave the next one.")
            : _("%1$s is a trap. No move goes from one trap to another, so whatever you take, %2$s "
                "can leave you the next one."),
        digits(pattern_of(hint->analysis->board).heap), hint->rival_within);
}

static const char *leaving(const Analysis *after) {
    return phrase(after->verdict.won ? _("That leaves %s, which is not a trap.")
                                     : _("That leaves %s, which is a trap."),
                  digits(pattern_of(after->board).heap));
}

const Shortcut take_set_traps = {fits, PICTURE_TRAPS, look, idea, leaving, .lesson = "stuck"};
