/* Searching a game's tree: for how long it lasts, and for who wins where it has no strategy. */
#pragma once

#include "ai/dealer.h"

/* How long a game lasts when the winner hurries and the loser delays, counting both sides' moves.
 * By the game's formula, or else by a search that looks at no more than `budget` piles in all. */
Length length_of(const Analysis *analysis, uint64_t budget);

void length_add(Length *length, uint64_t moves);

/* Of a known length. */
const char *length_digits(Length length);

/* A `step_cost` for a game whose moves are as many as its numbers are large. Past a few hundred no
 * search could finish, so none is begun. */
uint64_t length_cost_by_size(const Position *board);

/* Plain search tries every move, and knows nothing else. Play must always come to an end. */
extern const Strategy search_strategy;
extern const Dealing search_dealing;
