/* How long a game lasts when the winner hurries and the loser delays, counting both sides' moves.
 */
#pragma once

#include "ai/strategy.h"

/* By the game's formula, or else by a search that looks at no more than `budget` piles in all. */
Length length_of(const Analysis *analysis, uint64_t budget);

void length_add(Length *length, uint64_t moves);

/* Of a known length. */
const char *length_digits(Length length);

/* A `step_cost` for a game whose moves are as many as its numbers are large. Past a few hundred no
 * search could finish, so none is begun. */
uint64_t length_cost_by_size(const Position *board);
