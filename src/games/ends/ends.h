/* What the files of Ends share. docs/strategy.md proves the count. */
#pragma once

#include "ai/dealer.h"
#include "coach/coach.h"
#include "games/ends/stretches.h"

/* Solving takes time by the square of the count. */
enum { ENDS_MOST_NUMBERS = 10000 };

/* With no walls, whoever faces 1, 4, 7, ... numbers loses. */
enum { COUNT_CYCLE = MOST_ERASED + 1 };

/* How many to erase so as to leave such a count; 0 if it is one already. */
static inline uint64_t count_excess(Stretch stretch) {
    return (stretch_count(stretch) + COUNT_CYCLE - 1) % COUNT_CYCLE;
}

static inline size_t count_to_leave(Stretch stretch) {
    return stretch_count(stretch) - (size_t)count_excess(stretch);
}

typedef enum {
    COUNT_DECIDES,    /* no wall could upset it */
    COUNT_HOLDS,      /* some wall could, but does not on this turn */
    COUNT_AT_ONE_END, /* it wins from one end, and meets a wall from the other */
    COUNT_UPSET,
} CountState;

typedef struct {
    CountState state;
    Stretch wall; /* that it meets, or else the longest that it could */
} Reading;

/* The game must be open, and the row short enough to be played. */
Reading walls_read(const Position *board);
/* The longest of 1, 4, 7, ... numbers, since no other changes a verdict. Empty if there is none. */
Stretch walls_find(const Solved *solved, Stretch row);

/* Of moves that do not put every lamp out. */
Moves ends_safe_moves(const Position *board);

/* "The run 3 5 1 7 is a wall: ..." */
const char *ends_say_wall(const Position *board, Stretch wall);
/* "That leaves 4 numbers." */
const char *ends_say_leaving(uint64_t count);
/* "erase one from the left, or erase two from the right". */
const char *ends_say_moves(const Position *board, Moves moves);
const char *ends_hint_fatal(Hint *hint);
const char *ends_hint_plan(Hint *hint);
const char *ends_hint_move(Hint *hint);
Emphasis ends_picture(const Analysis *analysis, Vocabulary vocabulary);

extern const Strategy ends_strategy;
extern const Dealing ends_dealing;
extern const Coach ends_coach;
extern const Words ends_words;
