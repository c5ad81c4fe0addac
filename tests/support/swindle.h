/* Whether a rival can be beaten by force, by plain search through the oracle's moves. */
#pragma once

#include "characters/rival.h"

/* The player is to move. Where the rival would guess, it is given its best move, so that the answer
 * holds for every seed. */
bool swindle_is_forced(const Rival *rival, const Position *board);
bool swindle_move_works(const Rival *rival, const Position *board, Move move);
