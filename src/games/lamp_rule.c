#include "games/lamp_rule.h"

#include "coach/lamps.h"
#include "coach/sentences.h"
#include "state/notation.h"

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
    return number == 0 ? "0 has no lamps."
                       : phrase("%s has %s.", digits(number), lamps_say(number));
}

const TableWords lamp_rule_table = {no_worth_name, say_row, say_row};

const char lamp_rule_goal[] = "last lamp out (XOR 0) loses";

const char lamp_rule_in_full[] =
    "Each number has its own lamps: 5 has lamps 4 and 1. Erasing it flips those lamps for the "
    "whole board, so lit ones go out and dark ones come on. Whoever leaves every lamp out loses, "
    "and erasing the last number always does. A lamp is lit when an odd count of the numbers have "
    "it, so the lamps show their XOR in binary.";

const char lamp_rule_won_at_once[] =
    "The XOR is 0, and whoever begins a turn with XOR 0 wins at once.";

const char lamp_rule_table_about[] =
    "Each number has some of the lamps 1, 2, 4 and so on, which is how binary writes it. Two lamps "
    "of the same size put each other out. The lamps that stay lit make the XOR, and whoever makes "
    "that 0 loses.";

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
    return move_exists(example) ? phrase("Here, %s would turn %s.", say_gerund(board, example),
                                         lamps_say_flip(lit, flipped))
                                : "";
}

const char *lamp_rule_ending(const Match *match,
                             const char *(*say_why)(const Match *match, const Analysis *before)) {
    const History *history = &match->history;
    if (history->played == 0) {
        return "No lamp is lit, because the XOR of these numbers is 0. Whoever begins a turn like "
               "that wins at once.";
    }
    const Turn *last = &history->turns[history->played - 1];
    Position board;
    position_copy(&board, &history->now);
    position_unplay(&board, &last->edit);
    const Analysis before = analyse(&board);
    const uint64_t lit = before.tally.sum;
    const char *ending = PARAGRAPH(
        phrase(count_bits(lit) == 1 ? "The board had only %s lit, and %s put it out by %s."
                                    : "The board had %s lit, and %s put them all out by %s.",
               lamps_say(lit), say_last_mover_within(match), say_gerund(&board, last->move)),
        say_why(match, &before));
    position_finish(&board);
    return ending;
}
