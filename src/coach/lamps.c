#include "coach/lamps.h"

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
    return phrase(count_bits(lamps) == 1 ? "lamp %s" : "lamps %s", say_bit_values(lamps));
}

const char *lamps_say_flip(uint64_t lit, uint64_t flipped) {
    const uint64_t off = flipped & lit;
    const uint64_t on = flipped & ~lit;
    if (off == 0 || on == 0) {
        return phrase(on == 0 ? "%s off" : "%s on", lamps_say(flipped));
    }
    return phrase("%s off, and %s on", lamps_say(off), lamps_say(on));
}

const char *lamps_say_change(const Analysis *after, const Edit *edit) {
    const uint64_t flipped = lamps_flipped(edit);
    if (count_bits(flipped) > MOST_LAMPS) {
        return "";
    }
    return flipped == 0
               ? "That left the lamps as they were."
               : phrase("That turned %s.", lamps_say_flip(after->tally.sum ^ flipped, flipped));
}

const char *lamps_say_help(const Seating *seating, Seat seat) {
    const char *name = say_name(seating, seat);
    if (seating->lamps[seat] == LAMPS_NONE) {
        return phrase("%s will play with bare numbers.", name);
    }
    return phrase(seating->lamps[seat] == LAMPS_ALL ? "%s will play with lamps on every number."
                                                    : "%s will play with only the board's lamps.",
                  name);
}

static const char *say_each_number(const Position *board) {
    Text out = {0};
    for (size_t i = 0; i < board->count; i++) {
        const uint64_t number = board->piles[i];
        if (!board->vacant[i]) {
            text_addf(&out, "%s%s (%s)", out.length > 0 ? ", " : "", digits(number),
                      number > 0 ? say_bit_values(number) : "none");
        }
    }
    return phrase_take(&out);
}

void lamps_add_text(Text *out, const Analysis *analysis, Lamps shown) {
    const uint64_t lit = analysis->tally.sum;
    if (shown == LAMPS_NONE || lit == 0) {
        return;
    }
    if (table_columns(analysis->board) > MOST_LAMPS) {
        text_addf(out, "The XOR of the board is %s.\n", digits(lit));
        return;
    }
    if (shown == LAMPS_ALL && analysis->tally.count <= MOST_LISTED) {
        text_addf(out, "Each number's lamps: %s.\n", say_each_number(analysis->board));
    }
    text_addf(out, "The board has %s lit.\n", lamps_say(lit));
}
