/* What the files of Ends share. Every position is a stretch of the first row, so a table over
 * stretches solves the game. docs/strategy.md proves the count. */
#pragma once

#include "ai/dealer.h"
#include "coach/coach.h"

/* Solving takes time by the square of the count. */
enum { ENDS_MOST_NUMBERS = 10000 };

/* The places from `start` up to, but not including, `end`. */
typedef struct {
    size_t start;
    size_t end;
} Stretch;

/* A move stands at the outermost number that it erases. Its `detail` says which end that is. */
enum { END_LEFT, END_RIGHT };
enum { MOST_ERASED = 2, MOST_MOVES = 2 * MOST_ERASED };

typedef struct {
    Move items[MOST_MOVES];
    size_t count;
} Moves;

static inline size_t stretch_count(Stretch stretch) {
    return stretch.end - stretch.start;
}

Stretch stretch_of(const Position *board);
Moves stretch_moves(Stretch stretch);
Stretch stretch_after(Stretch stretch, Move move);

typedef struct Solved Solved;

/* It holds until the next call. Of a row too long to be played, only the row itself and what one
 * move leaves can be looked up, but any wall can. */
const Solved *solved_for(const Position *board);
/* A wall's XOR is 0, so whoever leaves it has lost. */
bool solved_is_wall(const Solved *solved, Stretch stretch);
/* The moves still to come, when the winner hurries and the loser delays. */
size_t solved_length(const Solved *solved, Stretch stretch);

/* The last move always loses, so the length tells who wins. */
static inline bool solved_wins(const Solved *solved, Stretch stretch) {
    return solved_length(solved, stretch) % 2 == 0;
}

/* Of moves that do not put every lamp out. */
Moves ends_safe_moves(const Position *board);

/* With no walls, whoever faces 1, 4, 7, ... numbers loses. */
enum { COUNT_CYCLE = MOST_ERASED + 1 };

/* How many to erase so as to leave such a count; 0 if it is one already. */
static inline uint64_t count_excess(Stretch stretch) {
    return (stretch_count(stretch) + COUNT_CYCLE - 1) % COUNT_CYCLE;
}

extern const Strategy ends_strategy;
extern const Dealing ends_dealing;
extern const Coach ends_coach;
extern const Words ends_words;
