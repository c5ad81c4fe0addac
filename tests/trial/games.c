/* Games that exist only in the tests' own build of the program. They show that a row in the
 * registry is all that a game needs, and they give every style of board piles that split and go. */
#include "games/heap_game.h"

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
    .style = BOARD_SPLITS,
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
    HEAP_GAME, .name = "chips", .style = BOARD_SPLITS, .words = &chips_words, .heap_rule = &chips,
};

static bool allows(const Position *board, Move move) {
    return heap_rules.allows(board, move);
}

static Move nudge(const Position *board, Move move, Nudge way) {
    return heap_rules.nudge(board, move, way);
}

static Edit edit_and_vacate(const Position *board, Move move) {
    Edit edit = heap_rules.edit(board, move);
    edit.after_count = edit.after[0] > 0 ? edit.after_count : 0;
    return edit;
}

static const GameRules vacating = {position_last_move_wins,   allows,
                                   edit_and_vacate,           nudge,
                                   position_aim_at_only_pile, .fingerprint = position_in_any_order};

#define CHIPS_IN(board_style, word)                                                                \
    {                                                                                              \
        .name = "chips-" word, .style = (board_style), .usual_opponent = LEVEL_PERFECT,            \
        .rules = &vacating, .notation = &heap_notation, .strategy = &heap_strategy,                \
        .dealing = &heap_dealing, .coach = &disguise_coach, .words = &chips_words,                 \
        .heap_rule = &chips                                                                        \
    }

const Game chips_stones_game = CHIPS_IN(BOARD_STONES, "stones");
const Game chips_groups_game = CHIPS_IN(BOARD_GROUPS, "groups");
const Game chips_slate_game = CHIPS_IN(BOARD_SLATE, "slate");
const Game chips_pins_game = CHIPS_IN(BOARD_PINS, "pins");
const Game chips_stairs_game = CHIPS_IN(BOARD_STAIRCASE, "stairs");
