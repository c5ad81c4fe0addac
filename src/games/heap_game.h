/* A game that is a rule on heaps: a move changes one heap, and whoever cannot move loses. Such a
 * game gives its moves from one heap, its name and its sentences, and gets the rest from here. */
#pragma once

#include "ai/dealer.h"
#include "base/language.h"
#include "games/disguise.h"
#include "state/game.h"
#include "state/notation.h"

#define NO_TAKE UINT64_MAX

/* A move takes `amount` stones, perhaps 0, and leaves `detail` of the others on its left. */
typedef struct HeapRule {
    /* The least amount, of `from` or more, that a move may take from this heap; or NO_TAKE. One
     * that is more than the heap is passed over. */
    uint64_t (*least_take)(const Rules *rules, uint64_t heap, uint64_t from);

    /* Whether taking that amount may leave two heaps of these sizes, where 0 is no heap. NULL for a
     * game that never splits a heap. */
    bool (*may_leave)(const Rules *rules, uint64_t take, uint64_t smaller, uint64_t larger);

    /* The answers of those two never depend on a size, beyond whether it is 0, and the amounts are
     * few. Then a period can be proved, and with one any size can be played. */
    bool is_octal;

    /* A move takes any of a fixed set of amounts, whatever that leaves. Such a rule has misère. */
    bool is_take_set;

    /* The things stand in a row, so that mirror images are different moves. */
    bool is_in_a_row;

    /* These spare a search through a long heap for splits that there are not. */
    bool never_splits;
    bool splits_take_nothing;

    /* For a rule that would be octal, but that its amounts have no end or that a split may not be
     * even. It has no period to prove, and this is the largest size that is worked out. */
    uint64_t regular_up_to;

    /* Where a formula stands in for the table: a heap's value, and its first move, not before
     * `from`, that leaves this value. With few moves and no splits, the first is enough. */
    uint64_t (*value)(const Rules *rules, uint64_t heap);
    Move (*move_to_value)(const Rules *rules, uint64_t heap, Move from, uint64_t value);
    Period (*period)(const Rules *rules); /* of the formula, if it has one */
    uint64_t largest;                     /* that the formula can take, if not any size */

    /* In place of all the above, for a game whose options choose its rule. */
    const struct HeapRule *(*chosen_by)(const Rules *rules);
} HeapRule;

static inline const HeapRule *heap_rule_of(const Rules *rules) {
    const HeapRule *rule = rules->game->heap_rule;
    return rule->chosen_by != NULL ? rule->chosen_by(rules) : rule;
}

static inline bool heap_can_split(const Rules *rules) {
    const HeapRule *rule = heap_rule_of(rules);
    return rule->may_leave != NULL && !rule->never_splits;
}

/* For a Game's initialiser: all but its name, words and heap_rule. A game with a part of
 * its own lists the parts itself. */
#define HEAP_GAME                                                                                  \
    .usual_opponent = LEVEL_PERFECT, .rules = &heap_rules, .notation = &heap_notation,             \
    .strategy = &heap_strategy, .dealing = &heap_dealing, .coach = &disguise_coach,                \
    .look_for = heap_look_for

extern const RuleOption misere_option;
extern const GameRules heap_rules;
extern const Notation heap_notation;
extern const Strategy heap_strategy;
extern const Dealing heap_dealing;

const Look *heap_look_for(const Rules *rules);

/* The rest is for Nim, and for games that replace one of those parts. */

/* The forms of a move that only takes. */
#define HEAP_TAKES_TYPED                                                                           \
    "take {amount} from heap {place}", "{place} {amount}", "take {amount} from {place}",           \
        "{amount}", "take {amount}"
/* TRANSLATORS: What to type for a move: the heap's number, and then how many to take. */
#define HEAP_TYPING N_("HEAP TAKE"), N_("give the heap and then how many, such as 1 2")
extern const PileNames heap_names;

/* For a Notation: what a board of heaps is called, and `judge`'s answers. */
#define HEAP_BOARD                                                                                 \
    .board_label = N_("Heaps:"), .pile = &heap_names, .operands = NC_("argument", "[HEAP...]"),    \
    .answers = {"A", "B"},                                                                         \
    .dead_start = N_("the rule allows no move on any of these heaps; give other sizes")

extern const Look plain_heap_look;
extern const Look taking_look;
const char *const *heap_forms(Move move);
extern const LoneWords lone_heap_words;

/* The refusal of a move that takes more than the heap has. */
const char *heap_say_too_few(const Position *board, size_t place);

/* "Whoever cannot move loses." */
const char *heap_say_end(const Rules *rules);

/* Of an amount that `least_take` has offered. */
bool heap_may_leave(const Rules *rules, uint64_t take, uint64_t left, uint64_t right);

/* The first move at its place that is not before `move`, by `detail` and then by amount; or
 * NO_MOVE. Unless the things stand in a row, a split is listed with its smaller part first. */
Move heap_move_from(const Position *board, Move move);

/* Rising lists of amounts, in which a run of neighbours may be given by its ends. */

enum { AMOUNTS_MOST = 100 };

/* "1, 2 or 5 to 9". */
const char *amounts_say(const uint32_t *amounts, size_t count);

/* "1-2 5-9". */
const char *amounts_write(const uint32_t *amounts, size_t count);
/* "5 to 9", and "5-9". */
const char *amounts_say_run(uint64_t least, uint64_t most);
const char *amounts_write_run(uint64_t least, uint64_t most);
