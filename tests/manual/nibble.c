/* Nibble: take one stone, and split the rest if you like. An example of a rule on heaps, to copy.
 * games/heap_game.h explains each field of a HeapRule, and coach/coach.h where the words appear. */
#include "games/heap_game.h"

/* The least amount, of `from` or more, that a move may take. It is 0 for a pure split. */
static uint64_t least_take(const Rules *rules, uint64_t heap, uint64_t from) {
    (void)rules, (void)heap;
    return from <= 1 ? 1 : NO_TAKE;
}

/* Whether taking that amount may leave these two heaps. A size of 0 is no heap. It is never asked
 * about a move that takes nothing and splits nothing. */
static bool may_leave(const Rules *rules, uint64_t take, uint64_t smaller, uint64_t larger) {
    (void)rules, (void)take, (void)smaller, (void)larger;
    return true;
}

static RuleWords say_rules(const Rules *rules) {
    (void)rules;
    return (RuleWords){
        .title = "Nibble",
        .goal = "last move wins",
        .brief = "Take one stone, and split the rest if you like.",
        .full = "Take turns. On yours, take one stone from a heap. You may split what is left.",
        .refusal = "A move takes exactly one stone.",
    };
}

static const Words words = {
    .help = "play Nibble: take one, and split",
    .about = "take one stone, and split",
    .rules = say_rules,
};

const Game nibble_game = {
    HEAP_GAME,
    .name = "nibble",
    .words = &words,
    .heap_rule = &(const HeapRule){least_take, may_leave, .is_octal = true},
};
