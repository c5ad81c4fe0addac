/* Kayles: knock down one pin or two neighbours, which may split the row. The last pin wins. */
#include <stdlib.h>

#include "ai/pairs.h"
#include "base/language.h"
#include "games/disguise.h"
#include "games/heap_game.h"
#include "games/moves.h"

/* The reason that needs no values: a move in one row can be mirrored in another of its length. */

/* The rows that have no twin. */
typedef struct {
    size_t count;
    size_t places[2];
    bool beside_twins;
} Loners;

static Loners find_loners(const Position *board) {
    size_t *twins = pairs_find_same_sizes(board);
    Loners loners = {0};
    for (size_t i = 0; i < board->count; i++) {
        loners.beside_twins = loners.beside_twins || twins[i] != NO_INDEX;
        if (board->piles[i] > 0 && twins[i] == NO_INDEX && loners.count++ < 2) {
            loners.places[loners.count - 1] = i;
        }
    }
    free(twins);
    return loners;
}

/* The move that makes every row one of a pair, or NO_MOVE. */
static Move find_mirror(const Analysis *analysis) {
    const Loners loners = find_loners(analysis->board);
    const uint64_t first = analysis->board->piles[loners.places[0]];
    if (loners.count != 2) {
        return loners.count == 1 ? (Move){loners.places[0], 2 - first % 2, (first - 1) / 2}
                                 : NO_MOVE;
    }
    const uint64_t second = analysis->board->piles[loners.places[1]];
    const uint64_t shorter = min_u64(first, second);
    const Move trim = {loners.places[first < second], max_u64(first, second) - shorter, shorter};
    return trim.amount <= 2 ? trim : NO_MOVE;
}

static bool fits(const Analysis *analysis) {
    return find_loners(analysis->board).count == 0 || move_exists(find_mirror(analysis));
}

static const char *say_loners(const Loners *loners, const Position *board) {
    if (loners->count == 2) {
        return loners->beside_twins ? phrase(_("Compare rows %1$zu and %2$zu."),
                                             loners->places[0] + 1, loners->places[1] + 1)
                                    : _("Compare the two rows: one is a little longer.");
    }
    return loners->count == 0
               ? _("Every row has a twin.")
               : phrase(board->piles[loners->places[0]] > 2 ? _("Look at the middle of row %zu.")
                                                            : _("Look at row %zu."),
                        loners->places[0] + 1);
}

static const char *look(const Hint *hint) {
    const Loners loners = find_loners(hint->analysis->board);
    return PARAGRAPH(loners.beside_twins
                         ? _("Rows of the same length are twins. Twins cancel out, because a "
                             "move in one can be copied in the other.")
                         : "",
                     say_loners(&loners, hint->analysis->board));
}

static const char *idea(const Hint *hint) {
    const Move move = find_mirror(hint->analysis);
    if (!move_exists(move)) {
        return phrase(_("With nothing but twins, %s can copy every move of yours, and knock down "
                        "the last pin."),
                      hint->rival_within);
    }
    const Loners loners = find_loners(hint->analysis->board);
    const bool clears = hint->analysis->board->piles[move.place] == move.amount;
    if (clears && !loners.beside_twins) {
        return _("The last pin wins, and one move can clear that row.");
    }
    return phrase(loners.count == 2 ? _("If those two were equal, you could copy every move that "
                                        "%s makes, and knock down the last pin.")
                  : clears ? _("If that row were gone, you could copy every move that %s makes, "
                               "and knock down the last pin.")
                           : _("Knock out the middle, and two equal rows remain. Then you can copy "
                               "every move that %s makes, and knock down the last pin."),
                  hint->rival_within);
}

static const char *leaving(const Analysis *after) {
    const Move move = find_mirror(after);
    if (find_loners(after->board).count == 2) {
        return _("That leaves two rows that the next player can make into twins.");
    }
    return move_exists(move) ? phrase(_("That leaves a row of %s with no twin."),
                                      digits(after->board->piles[move.place]))
                             : _("That leaves every row with a twin.");
}

static const Shortcut kayles_mirror = {
    .fits = fits,
    .picture = PICTURE_MIRROR,
    .look = look,
    .idea = idea,
    .leaving = leaving,
    .easy_finish = N_("From here you only have to copy each of the computer's moves."),
    .lead = find_mirror,
};

/* The rule, its notation and its words. */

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
    .last_move = {N_("{name} knocked down the last pin."), N_("You knocked down the last pin.")},
    .lesson = "kayles",
    .shortcut = &kayles_mirror,
    .piles = &rows,
};

static const Look pins_look = {
    .style = BOARD_PINS,
    .keys.guides =
        {
            {{STEER_UP, STEER_DOWN}, NC_("key bar", "row"), N_("choose a row")},
            {{STEER_LEFT, STEER_RIGHT}, NC_("key bar", "pin, pair"), N_("next pin, or next pair")},
            {{STEER_DIGIT, STEER_RUB_OUT}, NULL, N_("type the pin's number")},
            {{STEER_CONFIRM}, NC_("key bar", "knock"), N_("knock down the marked")},
            {{STEER_HOME, STEER_END}, NULL, N_("first, last row")},
            {{STEER_PAGE_UP, STEER_PAGE_DOWN}, NULL, N_("a page of rows")},
        },
};

const Game kayles_game = {
    .id = 3,
    .name = "kayles",
    .look = &pins_look,
    .usual_opponent = LEVEL_PERFECT,
    .rules = &heap_rules,
    .notation = &notation,
    .strategy = &heap_strategy,
    .dealing = &heap_dealing,
    .coach = &disguise_coach,
    .words = &words,
    .heap_rule = &(const HeapRule){least_take, may_leave, .is_octal = true, .is_in_a_row = true},
};
