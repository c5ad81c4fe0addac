/* Games that exist only in the tests' own build of the program. They show that a row in the
 * registry is all that a game needs, and they give every style of board piles that split and go. */
#include "games/heap_game.h"
#include "games/moves.h"
#include "games/searched_game.h"

static uint64_t take_none(const Rules *rules, uint64_t heap, uint64_t from) {
    (void)rules, (void)heap;
    return from == 0 ? 0 : NO_TAKE;
}

static bool nearly_halves(const Rules *rules, uint64_t take, uint64_t smaller, uint64_t larger) {
    (void)rules, (void)take;
    return larger <= 2 * smaller;
}

static RuleWords say_halves(const Rules *rules) {
    (void)rules;
    return (RuleWords){"Halves", "last split wins", "Split a heap nearly in half.",
                       "Split a heap so that one part is at most twice the other.",
                       "One part may be at most twice the other."};
}

const Game halves_game = {
    HEAP_GAME,
    .name = "halves",
    .words = &(const Words){"a trial", "a trial", .rules = say_halves},
    .heap_rule = &(const HeapRule){take_none, .may_leave = nearly_halves},
};

static uint64_t take_few(const Rules *rules, uint64_t heap, uint64_t from) {
    (void)rules, (void)heap;
    return from <= 2 ? from : NO_TAKE;
}

static bool chip_leaves(const Rules *rules, uint64_t take, uint64_t smaller, uint64_t larger) {
    (void)rules, (void)larger;
    return take == 1 || (take == 2 && smaller == 0);
}

static RuleWords say_chips(const Rules *rules) {
    (void)rules;
    return (RuleWords){"Chips", "last move wins", "Take two, or one from anywhere.",
                       "Take two stones, or take one and split the rest if you like.",
                       "Take two, or one from anywhere."};
}

static const HeapRule chips = {take_few, chip_leaves, .is_octal = true};
static const Words chips_words = {"a trial", "a trial", .rules = say_chips};

const Game chips_game = {
    HEAP_GAME,
    .name = "chips",
    .words = &chips_words,
    .heap_rule = &chips,
};

static bool allows(const Position *board, Move move) {
    return heap_rules.allows(board, move);
}

static Move nudge(const Position *board, Move move, Nudge way) {
    return heap_rules.nudge(board, move, way);
}

static Edit edit_and_vacate(const Position *board, Move move) {
    Edit edit = heap_rules.edit(board, move);
    edit.changes[0].parts = edit.changes[0].after[0] > 0 ? edit.changes[0].parts : 0;
    return edit;
}

static const GameRules vacating = {edit_and_vacate,
                                   .allows = allows,
                                   .nudge = nudge,
                                   .move_for = moves_for_cut,
                                   .aim = moves_aim_at_only_pile,
                                   .fingerprint = moves_fingerprint};

#define CHIPS_IN(board_style, word)                                                                \
    {                                                                                              \
        .name = "chips-" word, .look = &(const Look){.style = (board_style)},                      \
        .usual_opponent = LEVEL_PERFECT, .rules = &vacating, .notation = &heap_notation,           \
        .strategy = &heap_strategy, .dealing = &heap_dealing, .coach = &disguise_coach,            \
        .words = &chips_words, .heap_rule = &chips                                                 \
    }

const Game chips_stones_game = CHIPS_IN(BOARD_STONES, "stones");
const Game chips_groups_game = CHIPS_IN(BOARD_HEAPS, "groups");
const Game chips_slate_game = CHIPS_IN(BOARD_SLATE, "slate");
const Game chips_pins_game = CHIPS_IN(BOARD_PINS, "pins");
const Game chips_stairs_game = CHIPS_IN(BOARD_STAIRCASE, "stairs");

/* Two heaps: take from one, or the same from both. Not every list of numbers is its board. */
enum { FROM_ONE, FROM_BOTH };

static void list_queen_moves(const Position *board, size_t place, MoveList *moves) {
    for (uint64_t amount = 1; amount <= board->piles[place]; amount++) {
        moves_add(moves, (Move){place, amount, FROM_ONE});
        if (place == 0 && amount <= board->piles[1]) {
            moves_add(moves, (Move){place, amount, FROM_BOTH});
        }
    }
}

static Edit edit_queen(const Position *board, Move move) {
    Edit edit = {0};
    for (size_t place = move.place; place <= move.place + move.detail; place++) {
        edit_set(&edit, board, place, board->piles[place] - move.amount);
    }
    return edit;
}

static bool has_two_heaps(const uint64_t *piles, size_t count, Error *error) {
    (void)piles;
    return count == 2 || error_set(error, "give two heaps");
}

static const char *const *queen_forms(Move move) {
    static const char *const both[FORM_COUNT] = {
        "take {amount} from heaps {place} and {to}", "{name} took {amount} from both.",
        "You took {amount} from both.", "taking {amount} from both", "\"both\": {amount}"};
    return move.detail == FROM_BOTH ? both : heap_forms(move);
}

static RuleWords say_queen(const Rules *rules) {
    (void)rules;
    return (RuleWords){"Queen", "last move wins", "Take from one heap, or the same from both.",
                       "Take any number from one heap, or the same number from both.",
                       "The queen cannot go there."};
}

const Game queen_game = {
    SEARCHED_GAME,
    .name = "queen",
    .rules = &(const GameRules){edit_queen, list_queen_moves, .check_board = has_two_heaps},
    .notation = &(
        const Notation){SEARCHED_HEAPS, .forms_for = queen_forms, .typing = {HEAP_TYPING},
                        .typed = (const char *const[]){"take {amount} from heaps {place} and {to}",
                                                       "take {amount} from heap {place}",
                                                       "{place} {amount}", NULL}},
    .words = &(const Words){"a trial", "a trial", .rules = say_queen},
    .most_piles = 2,
    .largest_pile = 40,
};

/* Carry stones to any heap on the left, so that a move changes piles that are no neighbours. */
static void list_carries(const Position *board, size_t place, MoveList *moves) {
    for (size_t to = 0; to < place; to++) {
        for (uint64_t amount = 1; amount <= board->piles[place]; amount++) {
            moves_add(moves, (Move){place, amount, to});
        }
    }
}

static Edit edit_carry(const Position *board, Move move) {
    Edit edit = {0};
    edit_set(&edit, board, move.place, board->piles[move.place] - move.amount);
    edit_set(&edit, board, (size_t)move.detail, board->piles[move.detail] + move.amount);
    return edit;
}

static RuleWords say_carry(const Rules *rules) {
    (void)rules;
    return (RuleWords){"Carry", "last move wins", "Carry stones to an earlier heap.",
                       "Carry any number of stones from one heap to an earlier one.",
                       "Stones go only to an earlier heap."};
}

const Game carry_game = {
    SEARCHED_GAME,
    .name = "carry",
    .rules = &(const GameRules){edit_carry, .list_moves = list_carries},
    .notation =
        &(const Notation){SEARCHED_HEAPS, .typing = {"FROM TO TAKE", "such as 3 1 2"},
                          .typed = (const char *const[]){"carry {amount} from {place} to {to}",
                                                         "{place} {to} {amount}", NULL},
                          .forms = {"carry {amount} from {place} to {to}",
                                    "{name} carried {amount} from {place} to {to}.",
                                    "You carried {amount} from {place} to {to}.",
                                    "carrying {amount} from {place} to {to}",
                                    "\"from\": {place}, \"to\": {to}, \"take\": {amount}"}},
    .words = &(const Words){"a trial", "a trial", .rules = say_carry},
    .most_piles = 4,
    .largest_pile = 9,
};
