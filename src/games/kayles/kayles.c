/* Kayles: knock down one pin or two neighbours, which may split the row. The last pin wins. */
#include "base/language.h"
#include "coach/sentences.h"
#include "games/disguise.h"
#include "games/heap_game.h"
#include "games/kayles/mirror.h"
#include "games/moves.h"

#define ONE_PIN N_("knock down pin {first} of row {place}")
#define TWO_PINS N_("knock down pins {first} and {last} of row {place}")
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
        [FORM_PLAYED] = N_("{name} knocked down pin {first} of row {place}."),
        [FORM_YOU_PLAYED] = N_("You knocked down pin {first} of row {place}."),
        [FORM_GERUND] = N_("knocking down pin {first} of row {place}"),
        [FORM_JSON] = JSON,
        [FORM_MARKED] = N_("knock down pin {first} of row {place}, leaving {parts}"),
        /* TRANSLATORS: Short for knocking down that pin. */
        [FORM_BRIEF] = N_("pin {first}"),
    };
    static const char *const two[FORM_COUNT] = {
        [FORM_ORDER] = TWO_PINS,
        [FORM_PLAYED] = N_("{name} knocked down pins {first} and {last} of row {place}."),
        [FORM_YOU_PLAYED] = N_("You knocked down pins {first} and {last} of row {place}."),
        [FORM_GERUND] = N_("knocking down pins {first} and {last} of row {place}"),
        [FORM_JSON] = JSON,
        [FORM_MARKED] = N_("knock down pins {first} and {last} of row {place}, leaving {parts}"),
        [FORM_BRIEF] = N_("pins {first}, {last}"),
    };
    return move.amount == 1 ? one : two;
}

static const char *refusal(const Position *board, Move move) {
    if (move.place >= board->count) {
        return notation_no_such_place(board, move);
    }
    const uint64_t pins = board->piles[move.place];
    if (pins == 0) {
        return phrase(_("Row %zu has no pins."), move.place + 1);
    }
    if (move.amount < 1 || move.amount > 2) {
        return _("A move knocks down one pin, or two neighbours.");
    }
    return move.detail == UINT64_MAX ? _("Pins are counted from 1.")
                                     : phrase(ngettext("Row %1$zu has only %2$s pin.",
                                                       "Row %1$zu has only %2$s pins.", pins),
                                              move.place + 1, digits(pins));
}

static RuleWords say_rules(const Rules *rules) {
    (void)rules;
    return (RuleWords){
        .title = N_("Kayles"),
        .goal = _("last pin wins"),
        .brief = _("Knock down one pin, or two neighbours. The last pin wins."),
        .full = _("Take turns. On yours, knock down one pin, or two that stand side by side. A gap "
                  "splits a row into two. Whoever knocks down the last pin wins."),
    };
}

static const char *ending(const Match *match) {
    return say_of_last_mover(match, _("{name} knocked down the last pin."),
                             _("You knocked down the last pin."));
}

static const Notation notation = {
    MOVES_BY_FORMS,
    .board_label = N_("Rows:"),
    .pile = &(const PileNames){N_("Row {place}"), NC_("begins a sentence", "Row {place}"),
                               N_("There is no row {place}: choose from 1 to {last}."),
                               N_("There is no row {place}: row 1 is the only one.")},
    .operands = NC_("argument", "[ROW...]"),
    .answers = {"A", "B"},
    .dead_start = N_("there are no pins at all; give a row of 1 or more"),
    .typed = (const char *const[]){ONE_PIN, TWO_PINS, "{place} {first} {amount}", NULL},
    .forms_for = forms,
    .typing = {N_("ROW PIN TAKE"),
               N_("give the row, the left pin, and 1 or 2 for how many, such as 1 3 2")},
    .refusal = refusal,
};

static const PileWords rows = {
    .secret =
        N_("This game is Nim in disguise. Each row has a secret number, called its worth, and acts "
           "like a pretend Nim heap of that size. The last lessons teach how to find it."),
    .reason = N_("Each row plays as a Nim heap the size of its Grundy value: the least value that "
                 "no move from it reaches."),
    .table = N_("Rows of size 0 to {largest} are worth {worths}."),
    .any_one = N_("A row of {sizes} is worth {worths}."),
    .worths = {N_("The row of {sizes} is worth {worths}."),
               N_("The rows of {sizes} are worth {worths}.")},
    .leaves = {N_("That leaves a row of {sizes}, which is worth {worths}."),
               N_("That leaves rows of {sizes}, which are worth {worths}.")},
};

static const Words words = {
    .help = N_("play Kayles: knock down pins"),
    .about = N_("knock down one pin, or two"),
    .rules = say_rules,
    .ending = ending,
    .lesson = "kayles",
    .shortcut = &kayles_mirror,
    .piles = &rows,
};

static const Look look = {
    .style = BOARD_PINS,
    .keys = {.guides =
                 {
                     {{STEER_UP, STEER_DOWN}, NC_("key bar", "row"), N_("choose a row")},
                     {{STEER_LEFT, STEER_RIGHT},
                      NC_("key bar", "pin, pair"),
                      N_("next pin, or next pair")},
                     {{STEER_DIGIT, STEER_RUB_OUT}, NULL, N_("type the pin's number")},
                     {{STEER_CONFIRM}, NC_("key bar", "knock"), N_("knock down the marked")},
                     {{STEER_HOME, STEER_END}, NULL, N_("first, last row")},
                     {{STEER_PAGE_UP, STEER_PAGE_DOWN}, NULL, N_("a page of rows")},
                 }},
};

const Game kayles_game = {
    .id = 3,
    .name = "kayles",
    .look = &look,
    .usual_opponent = LEVEL_PERFECT,
    .rules = &heap_rules,
    .notation = &notation,
    .strategy = &heap_strategy,
    .dealing = &heap_dealing,
    .coach = &disguise_coach,
    .words = &words,
    .heap_rule = &(const HeapRule){least_take, may_leave, .is_octal = true, .is_in_a_row = true},
};
