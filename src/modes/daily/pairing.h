/* What a player can see with no XOR: a lost heap changes nothing, and twins cancel. */
#pragma once

#include "state/position.h"

/* Which heaps count as twins. */
typedef enum { ALIKE_BY_SIZE, ALIKE_BY_WORTH } Likeness;

/* While at most one heap is won, it is enough to know which sizes are lost. */
Likeness pairing_needed(const Position *start);

/* Whether every heap is lost by itself, or has a twin. */
bool pairing_is_whole(const Position *board, Likeness likeness);

/* The first move that makes it so, or NO_MOVE. */
Move pairing_move(const Position *board, Likeness likeness);

/* Whether some move splits a heap, so that twins can come of one. */
bool pairing_can_split(const Position *board);

/* A bit for each size from 1 that is on the board, or that play could bring there. */
uint64_t pairing_sizes_in_play(const Position *board);

/* A bit for each size up to `largest` at which that is all one needs, to note it and to play it. */
uint64_t pairing_fair_sizes(const Rules *rules, uint64_t largest, Likeness likeness);
