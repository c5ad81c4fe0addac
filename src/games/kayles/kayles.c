/* Kayles: knock down one pin or two neighbours, which may split the row. The last pin wins. */
#include "games/heap_game.h"
#include "games/kayles/mirror.h"

#define ONE_PIN "knock down pin {first} of row {place}"
#define TWO_PINS "knock down pins {first} and {last} of row {place}"
#define JSON "\"row\": {place}, \"pin\": {first}, \"take\": {amount}"

static uint64_t least_take(const Rules *rules, uint64_t row, uint64_t from) {
    (void)rules, (void)row;
    return from <= 2 ? max_u64(from, 1) : NO_TAKE;
}

static bool may_leave(const Rules *rules, uint64_t take, uint64_t smaller, uint64_t larger) {
    (void)rules, (void)take, (void)smaller, (void)larger;
    return true;
}

static const char *const *forms(Move move) {
    static const char *const one[FORM_COUNT] = {
        [FORM_ORDER] = ONE_PIN,
        [FORM_PAST] = "knocked down pin {first} of row {place}",
        [FORM_GERUND] = "knocking down pin {first} of row {place}",
        [FORM_JSON] = JSON,
        [FORM_MARKED] = "knock down pin {first} of row {place}, leaving {parts}",
        [FORM_BRIEF] = "pin {first}",
    };
    static const char *const two[FORM_COUNT] = {
        [FORM_ORDER] = TWO_PINS,
        [FORM_PAST] = "knocked down pins {first} and {last} of row {place}",
        [FORM_GERUND] = "knocking down pins {first} and {last} of row {place}",
        [FORM_JSON] = JSON,
        [FORM_MARKED] = "knock down pins {first} and {last} of row {place}, leaving {parts}",
        [FORM_BRIEF] = "pins {first}, {last}",
    };
    return move.amount == 1 ? one : two;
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

static RuleWords say_rules(const Rules *rules) {
    (void)rules;
    return (RuleWords){
        .title = "Kayles",
        .goal = "last pin wins",
        .brief = "Knock down one pin, or two neighbours. The last pin wins.",
        .full = "Take turns. On yours, knock down one pin, or two that stand side by side. A gap "
                "splits a row into two. Whoever knocks down the last pin wins.",
    };
}

static const char *ending(const Match *match) {
    return phrase("%s knocked down the last pin.", say_last_mover(match));
}

static const Notation notation = {
    .board_label = "Rows:",
    .pile = "Row",
    .operands = "[ROW...]",
    .answers = {"A", "B"},
    .dead_start = "there are no pins at all; give a row of 1 or more",
    .typed = (const char *const[]){ONE_PIN, TWO_PINS, "{place} {first} {amount}", NULL},
    .forms_for = forms,
    .typing = {"ROW PIN TAKE",
               "give the row, the left pin, and 1 or 2 for how many, such as 1 3 2"},
    .refusal = refusal,
};

static const Words words = {
    .help = "play Kayles: knock down pins",
    .about = "knock down one pin, or two",
    .rules = say_rules,
    .ending = ending,
    .lesson = "kayles",
    .shortcut = &kayles_mirror,
};

const Game kayles_game = {
    .id = 3,
    .name = "kayles",
    .style = BOARD_PINS,
    .usual_opponent = LEVEL_PERFECT,
    .rules = &heap_rules,
    .notation = &notation,
    .strategy = &heap_strategy,
    .dealing = &heap_dealing,
    .coach = &disguise_coach,
    .words = &words,
    .heap_rule = &(const HeapRule){least_take, may_leave, .is_octal = true, .is_in_a_row = true},
    .record_version = 2,
};
