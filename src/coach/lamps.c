#include "coach/lamps.h"

#include "base/grammar.h"
#include "base/language.h"
#include "coach/sentences.h"
#include "coach/table.h"

enum { MOST_LISTED = 20 };

uint64_t lamps_flipped(const Edit *edit) {
    uint64_t flipped = 0;
    for (size_t i = 0; i < edit->before_count; i++) {
        flipped ^= edit->before[i];
    }
    return flipped;
}

Lamps lamps_in_play(const Match *match) {
    const Seat turn = match_turn(match);
    return match->seating.lamps[match_is_computer(match, turn) ? seat_other(turn) : turn];
}

const char *lamps_say(uint64_t lamps) {
    return phrase(count_bits(lamps) == 1 ? _("lamp %s") : _("lamps %s"), say_bit_values(lamps));
}

const char *lamps_say_flip(const char *gerund, uint64_t lit, uint64_t flipped) {
    const uint64_t off = flipped & lit;
    const uint64_t on = flipped & ~lit;
    if (off == 0 || on == 0) {
        return phrase(on == 0 ? _("Here, %1$s would turn %2$s off.")
                              : _("Here, %1$s would turn %2$s on."),
                      gerund, lamps_say(flipped));
    }
    return phrase(_("Here, %1$s would turn %2$s off, and %3$s on."), gerund, lamps_say(off),
                  lamps_say(on));
}

const char *lamps_say_change(const Analysis *after, const Edit *edit) {
    const uint64_t flipped = lamps_flipped(edit);
    const uint64_t on = flipped & after->tally.sum;
    const uint64_t off = flipped & ~on;
    if (flipped == 0 || count_bits(flipped) > MOST_LAMPS) {
        return flipped == 0 ? _("That left the lamps as they were.") : "";
    }
    if (off == 0 || on == 0) {
        return phrase(on == 0 ? _("That turned %s off.") : _("That turned %s on."),
                      lamps_say(flipped));
    }
    return phrase(_("That turned %1$s off, and %2$s on."), lamps_say(off), lamps_say(on));
}

const char *lamps_say_help(const Seating *seating, Seat seat) {
    static const char *const sentences[LAMPS_COUNT][2] = {
        [LAMPS_ALL] = {N_("{name} will play with lamps on every number."),
                       N_("You will play with lamps on every number.")},
        [LAMPS_BOARD] = {N_("{name} will play with only the board's lamps."),
                         N_("You will play with only the board's lamps.")},
        [LAMPS_NONE] = {N_("{name} will play with bare numbers."),
                        N_("You will play with bare numbers.")},
    };
    const char *const *pair = sentences[seating->lamps[seat]];
    return say_about(seating, seat, _(pair[0]), _(pair[1]));
}

static const char *say_each_number(const Position *board) {
    const char *numbers[MOST_LISTED] = {0};
    size_t count = 0;
    for (size_t i = 0; i < board->count; i++) {
        const uint64_t number = board->piles[i];
        if (!board->vacant[i]) {
            numbers[count++] = with_aside(digits(number), number > 0 ? say_bit_values(number)
                                                                     : C_("lamps", "none"));
        }
    }
    return list_with_commas(numbers, count);
}

void lamps_add_text(Text *out, const Analysis *analysis, Lamps shown) {
    const uint64_t lit = analysis->tally.sum;
    if (shown == LAMPS_NONE || lit == 0) {
        return;
    }
    if (table_columns(analysis->board) > MOST_LAMPS) {
        text_add_line(out, phrase(_("The XOR of the board is %s."), digits(lit)));
        return;
    }
    if (shown == LAMPS_ALL && analysis->tally.count <= MOST_LISTED) {
        text_add_line(out, phrase(_("Each number's lamps: %s."), say_each_number(analysis->board)));
    }
    text_add_line(out, phrase(_("The board has %s lit."), lamps_say(lit)));
}
