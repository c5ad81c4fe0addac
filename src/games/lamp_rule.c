#include "games/lamp_rule.h"

#include "ai/analysis.h"
#include "base/language.h"
#include "coach/lamps.h"
#include "coach/sentences.h"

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

const char lamp_rule_goal[] = N_("last lamp out (XOR 0) loses");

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

/* A safe move that turns one lamp off and another on shows flipping best. */
static int worth_as_example(uint64_t lit, uint64_t flipped) {
    if (flipped == 0 || count_bits(flipped) > MOST_LAMPS) {
        return 0;
    }
    return 1 + 2 * (flipped != lit) + (count_bits(flipped) > 1) +
           ((flipped & lit) != 0 && (flipped & ~lit) != 0);
}

const char *lamp_rule_example(const Position *board) {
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
    return move_exists(example) ? lamps_say_flip(say_gerund(board, example), lit, flipped) : "";
}

static const char *say_put_out(const Match *match, uint64_t lit, const char *gerund) {
    const bool one = count_bits(lit) == 1;
    return say_about_within(
        match, seat_other(match_turn(match)),
        phrase(one ? _("The board had only %1$s lit, and {name} put it out by %2$s.")
                   : _("The board had %1$s lit, and {name} put them all out by %2$s."),
               lamps_say(lit), gerund),
        phrase(one ? _("The board had only %1$s lit, and you put it out by %2$s.")
                   : _("The board had %1$s lit, and you put them all out by %2$s."),
               lamps_say(lit), gerund));
}

const char *lamp_rule_ending(const Match *match,
                             const char *(*say_why)(const Match *match, const Analysis *before)) {
    const History *history = &match->history;
    if (history->played == 0) {
        return _("No lamp is lit, because the XOR of these numbers is 0. Whoever begins a turn "
                 "like that wins at once.");
    }
    const Turn *last = &history->turns[history->played - 1];
    Position board;
    position_copy(&board, &history->now);
    position_unplay(&board, &last->edit);
    const Analysis before = analyse(&board);
    const char *ending =
        PARAGRAPH(say_put_out(match, before.tally.sum, say_gerund(&board, last->move)),
                  say_why(match, &before));
    position_finish(&board);
    return ending;
}
