/* The chalkboard: erase a number. Whoever begins a turn with XOR 0 has won. */
#include "games/chalkboard/chalkboard.h"
#include "games/registry.h"
#include "state/notation.h"

static Outcome outcome(const Position *board) {
    Tally tally = {0};
    xor_reduce(&tally, &board->rules, NULL, 0, board->piles, board->count);
    return tally.sum == 0 ? OUTCOME_MOVER_WON : OUTCOME_OPEN;
}

static bool allows(const Position *board, Move move) {
    return board->piles[move.place] == move.amount;
}

static Edit edit(const Position *board, Move move) {
    return (Edit){move.place, .before_count = 1, .before = {board->piles[move.place]}};
}

/* A place has one move. */
static Move nudge(const Position *board, Move move, Nudge way) {
    (void)way;
    return (Move){.place = move.place, .amount = board->piles[move.place]};
}

static bool aim(const Position *board, Move *move) {
    move->place = position_find(board, move->amount);
    return true;
}

static const char *refusal(const Position *board, Move move) {
    return phrase(position_find(board, move.amount) == NO_INDEX ? "%s is not on the board."
                                                                : "%s is not at that place.",
                  digits(move.amount));
}

static const GameRules rules = {outcome, allows, edit, nudge, aim, position_admits_any};

static const Notation notation = {
    .board_label = "Board:",
    .forms = {"erase {amount} at place {place}", "{amount}", "erase {amount}"},
    .syntax = "NUMBER",
    .not_a_move = "give one number from the board",
    .json = "\"index\": {place}, \"number\": {amount}",
    .answers = {"true", "false"},
    .dead_start = "",
    .refusal = refusal,
};

const Game chalkboard_game = {
    .id = 1,
    .name = "chalkboard",
    .style = BOARD_SLATE,
    .usual_opponent = LEVEL_HUMAN,
    .rules = &rules,
    .notation = &notation,
    .strategy = &chalkboard_strategy,
    .words = &chalkboard_words,
};
