/* Who wins a position, how soon and by which moves, as Free play and `solve` say it. */
#pragma once

#include "ai/analysis.h"

/* Sets `*guessed` if the budget did not reach to the game's length. */
const char *who_wins_say(const Analysis *analysis, const char *mover, const char *rival,
                         uint64_t budget, bool *guessed);

/* How the marked move would turn out, and the best reply to it. */
const char *who_wins_say_after(const Analysis *analysis, Move move, uint64_t budget);

/* The winning moves: the first `most`, and how many more. */
const char *who_wins_say_moves(const Analysis *analysis, size_t most);

/* For the labels on the board. The move must be legal. */
bool who_wins_by(const Analysis *analysis, Move move);

/* The first winning move at that place, or NO_MOVE. */
Move who_wins_at(const Analysis *analysis, size_t place);
