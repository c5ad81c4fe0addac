/* Who wins with best play, why, and by which moves, in any game. A game gives a Strategy,
 * and all other code asks through the functions below it. */
#pragma once

#include "ai/xor.h"
#include "base/random.h"

/* All that is known of a position. Hints, pictures, reviews, lessons and `solve` read this, so they
 * cannot disagree. It holds while the board stays as it is. */
typedef struct {
    const Position *board;
    Tally tally;
    bool won;  /* by the player to move */
    Move move; /* the winning move that the computer plays, or NO_MOVE */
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

    /* Whether the mover wins, by one of these two. The second is for a game that no tally settles.
     * It is given the board whole, so the game must limit its piles. */
    bool (*tally_wins)(const Tally *tally, const Rules *rules);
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

/* Every board that comes from outside must pass this, which settles it, before it is analysed. */
bool analysis_admits(const Rules *rules, NumberList *board, Error *error);

/* Whether a board can be judged as its piles stream by. */
bool analysis_can_stream(const Rules *rules);
/* If it can, this is all that each part of it must pass. */
bool analysis_admits_sizes(const Rules *rules, const uint64_t *piles, size_t count, Error *error);

/* As analysis_admits, but it also refuses a board on which there is nothing to play. */
bool analysis_check_start(NumberList *board, const Rules *rules, Error *error);

/* Admits a board only if that takes no time worth noticing, for going through many games. */
bool analysis_is_quick(const Position *board);

Analysis analyse(const Position *board);

/* Parts of that, which are quicker alone. */
Tally analysis_tally(const Position *board);
bool analysis_mover_wins(const Position *board);

/* The winning move that follows `last`; the first follows NO_MOVE, and NO_MOVE follows the last. */
Move analysis_next_win(const Analysis *analysis, Move last);

/* The same through the moves that are no mistake: the winning ones or, on a lost board, all. */
Move analysis_next_choice(const Analysis *analysis, Move last);

/* The first winning move at that place, or NO_MOVE. The game must be open. */
Move analysis_win_at(const Analysis *won, size_t place);

typedef struct {
    size_t count;
    bool more;
    Move *moves; /* for the caller to free */
} WinList;

/* The first `most` winning moves, in order. */
WinList analysis_list_wins(const Analysis *analysis, size_t most);

/* A full list stops at this many, or on a longer board at one for each pile. */
enum { WINS_COUNTED = 1000 };
static inline size_t analysis_most_wins(const Analysis *analysis) {
    return (size_t)max_u64(WINS_COUNTED, analysis->board->count);
}

size_t analysis_count_wins(const Analysis *analysis);

/* The winning move or, if there is none, the hardest one to answer. The game must be open. */
Move analysis_best_move(const Analysis *analysis);

/* The totals after a legal move, and whether it leaves the other player lost. */
Tally analysis_tally_after(const Analysis *analysis, Move move);
bool analysis_move_wins(const Analysis *analysis, Move move);

Valuation analysis_valuation(const Rules *rules);

/* What a pile of this size would be worth at this place. */
uint64_t analysis_worth(const Position *board, size_t place, uint64_t pile);
uint64_t analysis_worth_at(const Position *board, size_t place); /* of the pile that is there */

/* Whether a lone pile of this size is lost, in a game whose sizes have values. */
bool analysis_is_trap(const Rules *rules, uint64_t size);

/* How many piles are worth more than 0. */
size_t analysis_count_won_piles(const Position *board);

/* The first change that leaves a pile worth something else, or failing that the first of all. */
const Change *analysis_change_of_worth(const Position *board, const Edit *edit);
/* What the parts that a change leaves are worth together. */
uint64_t analysis_worth_after(const Position *board, const Change *change);
