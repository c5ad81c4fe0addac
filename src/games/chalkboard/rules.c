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

static const char *const *forms(Move move) {
    static const char *const erasing[FORM_COUNT] = {
        [FORM_ORDER] = "erase {amount}",
        [FORM_PAST] = "erased {amount}",
        [FORM_GERUND] = "erasing {amount}",
        [FORM_JSON] = "\"index\": {place}, \"number\": {amount}",
        [FORM_RECORD] = "erase {amount} at place {place}",
    };
    (void)move;
    return erasing;
}

static Typing typing(const Rules *rules) {
    (void)rules;
    return (Typing){"NUMBER", "give one number from the board"};
}

static const GameRules game_rules = {outcome, allows, edit,
                                     nudge,   aim,    .fingerprint = position_in_any_order};

static const Notation notation = {
    .board_label = "Board:",
    .pile = "",
    .operands = "[NUMBER...]",
    .answers = {"true", "false"},
    .dead_start = "",
    .typed = (const char *const[]){"erase {amount} at place {place}", "{amount}", "erase {amount}",
                                   NULL},
    .forms = forms,
    .typing = typing,
    .refusal = refusal,
};

const Game chalkboard_game = {
    .id = 1,
    .name = "chalkboard",
    .style = BOARD_SLATE,
    .usual_opponent = LEVEL_HUMAN,
    .rules = &game_rules,
    .notation = &notation,
    .strategy = &chalkboard_strategy,
    .dealing = &chalkboard_dealing,
    .coach = &chalkboard_coach,
    .words = &chalkboard_words,
    .record_version = 1,
};
