/* Every position of the game is a stretch of its first row, so a table over stretches solves it. */
#pragma once

#include "state/position.h"

/* The places from `start` up to, but not including, `end`. */
typedef struct {
    size_t start;
    size_t end;
} Stretch;

/* A move stands at the outermost number that it erases. Its `first` says which end that is. */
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
