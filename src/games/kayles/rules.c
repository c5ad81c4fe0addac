/* Kayles: knock down one pin or two neighbours, which may split the row. The last pin wins. */
#include "games/kayles/kayles.h"
#include "games/registry.h"
#include "state/notation.h"

static bool allows(const Position *board, Move move) {
    const uint64_t row = board->piles[move.place];
    return move.amount >= 1 && move.amount <= 2 && move.first < row &&
           move.amount <= row - move.first;
}

/* A row that is cleared keeps its number, as an empty heap does. */
static Edit edit(const Position *board, Move move) {
    const uint64_t row = board->piles[move.place];
    const uint64_t rest = kayles_rest(row, move);
    return move.first > 0 && rest > 0 ? (Edit){move.place, 1, 2, {row}, {move.first, rest}}
                                      : (Edit){move.place, 1, 1, {row}, {move.first + rest}};
}

static Move nudge(const Position *board, Move move, Nudge way) {
    const Move least = {move.place, 1, 0};
    const Move most = {move.place, 1, max_u64(board->piles[move.place], 1) - 1};
    if (way == NUDGE_LEAST || (way == NUDGE_FEWER && move_equals(move, least))) {
        return least;
    }
    if (way == NUDGE_MOST || !allows(board, move)) {
        return most;
    }
    if (way == NUDGE_MORE) {
        return move_equals(move, most) ? most : kayles_next(move);
    }
    return move.amount == 2 ? (Move){move.place, 1, move.first}
                            : (Move){move.place, 2, move.first - 1};
}

static const char *refusal(const Position *board, Move move) {
    if (move.place >= board->count) {
        return notation_no_such_place(board, "row", move);
    }
    const uint64_t pins = board->piles[move.place];
    if (pins == 0) {
        return phrase("Row %zu has no pins.", move.place + 1);
    }
    if (move.amount < 1 || move.amount > 2) {
        return "A move knocks down one pin, or two neighbours.";
    }
    return move.first == UINT64_MAX
               ? "Pins are counted from 1."
               : phrase("Row %zu has only %s.", move.place + 1, counted(pins, "pin"));
}

static const GameRules rules = {
    position_last_move_wins, allows, edit, nudge, position_aim_at_only_pile, position_admits_any};

static const Notation notation = {
    .board_label = "Rows:",
    .forms = {KAYLES_FORM("knock"), "{place} {first} {amount}"},
    .syntax = "ROW PIN TAKE",
    .not_a_move = "give the row, the left pin, and 1 or 2 for how many, such as 1 3 2",
    .json = "\"row\": {place}, \"pin\": {first}, \"take\": {amount}",
    .answers = {"A", "B"},
    .dead_start = "there are no pins at all; give a row of 1 or more",
    .refusal = refusal,
};

const Game kayles_game = {
    .id = 3,
    .name = "kayles",
    .style = BOARD_PINS,
    .usual_opponent = LEVEL_PERFECT,
    .plays_as = &nim_game,
    .rules = &rules,
    .notation = &notation,
    .strategy = &kayles_strategy,
    .words = &kayles_words,
};
