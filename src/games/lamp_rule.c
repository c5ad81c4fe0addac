#include "games/lamp_rule.h"

#include "ai/analysis.h"
#include "base/grammar.h"
#include "base/language.h"
#include "coach/lamps.h"
#include "coach/sentences.h"

enum { MOST_LISTED = 20 };

const char *lamps_say(uint64_t lamps) {
    return phrase(count_bits(lamps) == 1 ? _("lamp %s") : _("lamps %s"), say_bit_values(lamps));
}

static const char *say_change(const Analysis *after, const Edit *edit) {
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

static const char *say_help(const Seating *seating, Seat seat) {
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

static void add_text(Text *out, const Analysis *analysis, Lamps shown) {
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

/* One that turns a lamp off and another on shows flipping best. */
static int worth_as_example(uint64_t lit, uint64_t flipped) {
    if (flipped == 0 || flipped == lit) {
        return 0;
    }
    return 1 + (count_bits(flipped) > 1) + ((flipped & lit) != 0 && (flipped & ~lit) != 0);
}

static Move find_example(const Position *board) {
    const uint64_t lit = analyse(board).tally.sum;
    Move example = NO_MOVE;
    uint64_t flipped = 0;
    for (Move move = NO_MOVE; move_exists(move = position_seek(board, move.place + 1, 1));) {
        const Edit edit = position_edit(board, move);
        if (worth_as_example(lit, lamps_flipped(&edit)) > worth_as_example(lit, flipped)) {
            example = move;
            flipped = lamps_flipped(&edit);
        }
    }
    return table_columns(board) <= MOST_LAMPS ? example : NO_MOVE;
}

static const char *say_flip(const Edit *edit) {
    const uint64_t number = lamps_flipped(edit);
    return count_bits(number) == 1 ? phrase(_("That flipped %s."), lamps_say(number))
                                   : phrase(_("%1$s is %2$s, so that flipped %3$s."),
                                            digits(number), say_split(number), lamps_say(number));
}

const LampWords lamp_words = {say_change, say_help, add_text, find_example, say_flip};

Outcome lamp_rule_outcome(const Position *board) {
    Tally tally = {0};
    xor_reduce(&tally, &board->rules, NULL, 0, board->piles, board->count);
    return tally.sum == 0 ? OUTCOME_MOVER_WON : OUTCOME_OPEN;
}

static const char *no_worth_name(const Position *board) {
    (void)board;
    return "";
}

static const char *say_row(const Position *board, size_t place) {
    const uint64_t number = board->piles[place];
    return number == 0 ? _("0 has no lamps.")
                       : phrase(_("%1$s has %2$s."), digits(number), lamps_say(number));
}

const TableWords lamp_rule_table = {no_worth_name, say_row, say_row};

const char lamp_rule_goal[] = N_("last lamp out loses");

const char lamp_rule_in_full[] =
    N_("Each number has its own lamps: 5 has lamps 4 and 1. Erasing it flips those lamps for the "
       "whole board, so lit ones go out and dark ones come on. Whoever leaves every lamp out "
       "loses, and erasing the last number always does. A lamp is lit when an odd count of the "
       "numbers have it, so the lamps show their XOR in binary.");

const char lamp_rule_won_at_once[] =
    N_("The XOR is 0, and whoever begins a turn with XOR 0 wins at once.");

const char lamp_rule_table_about[] =
    N_("Each number has some of the lamps 1, 2, 4 and so on, which is how binary writes it. Two "
       "lamps with the same number put each other out. The lamps that stay lit make the XOR, and "
       "whoever makes that 0 loses.");

static const char *say_put_out(const Match *match, const Analysis *before) {
    const char *gerund =
        say_gerund(before->board, match->history.turns[match->history.played - 1].move);
    return say_of_last_mover(match, phrase(_("{name} put the last lamp out by %s."), gerund),
                             phrase(_("You put the last lamp out by %s."), gerund));
}

const char *lamp_rule_ending(const Match *match) {
    return match->history.played > 0 ? say_of_last_board(match, say_put_out)
                                     : _("No lamp is lit, because the XOR of these numbers is 0. "
                                         "Whoever begins a turn like that wins at once.");
}
