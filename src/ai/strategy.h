/* What a game must know of how to win it. */
#pragma once

#include "ai/xor.h"
#include "base/error.h"
#include "base/random.h"

typedef struct {
    bool won;   /* by the player to move */
    int reason; /* from the game's own list, which its words share */
} Verdict;

/* All that is known of a position. Hints, pictures, reviews, lessons and `solve` read this, so they
 * cannot disagree. It holds while the board stays as it is. */
typedef struct {
    const Position *board;
    Tally tally;
    Verdict verdict;
    Move move; /* the winning move that the reason leads to, or NO_MOVE */
} Analysis;

/* A number of moves, which on a huge board can pass 2^64. */
typedef struct {
    bool known;
    uint64_t quintillions;
    uint64_t rest;
} Length;

/* The values of sizes repeat every `length` from size `from` on. Both are the least that hold. */
typedef struct {
    uint64_t length; /* 0 where none is proved */
    uint64_t from;
} Period;

/* The least size that the period makes worth the same. */
static inline uint64_t period_reduce(Period period, uint64_t size) {
    return size < period.from || period.length == 0
               ? size
               : period.from + (size - period.from) % period.length;
}

/* The functions that take an analysis are called only while the game is open. */
typedef struct Strategy {
    Move (*choose_win)(const Analysis *won);
    /* The winning move at that place that follows `last`; the first follows NO_MOVE. */
    Move (*win_at)(const Analysis *won, size_t place, Move last);
    Move (*best_try)(const Analysis *lost);
    Move (*learner_move)(const Analysis *analysis, Level level, Random *random);

    /* One of these two. The second is for a game where the order of the piles matters, so that no
     * tally settles it. It is given the board whole, so the game must limit its piles. */
    Verdict (*verdict)(const Tally *tally, const Rules *rules);
    bool (*board_wins)(const Position *board);

    /* The rest may be left out. */
    Valuation worth;                            /* if a pile is not worth its size */
    Valuation (*valuation)(const Rules *rules); /* the same, where that depends on the rules */
    /* The same, where it depends on other piles. The tally then needs the board whole. */
    uint64_t (*worth_at)(const Position *board, size_t place);
    /* `upto` is the last size that is wanted, which a search for one may go by. */
    bool (*find_period)(const Rules *rules, uint64_t upto, Period *period, Error *error);
    const char *no_table; /* without find_period: why its sizes have no values to list */
    Length (*length)(const Analysis *analysis);   /* by a formula, where one is proved */
    uint64_t (*step_cost)(const Position *board); /* to a search for that, beyond its piles */
    bool (*ignores)(size_t place);                /* a pile there is always worth 0 */
    /* Whether these sizes can be valued. They may be only a part of a board. */
    bool (*admits)(const Rules *rules, const uint64_t *piles, size_t count, Error *error);
} Strategy;
