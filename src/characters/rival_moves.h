/* How a rival moves, and how that can be used against it. Every board here must be open. */
#pragma once

#include "characters/rival.h"

typedef struct {
    Move move;
    const Way *way;
} RivalChoice;

/* Depends on nothing but its arguments. */
RivalChoice rival_choose(const Rival *rival, const Position *board, uint64_t seed);

/* The move of the computer's seat, whether a rival or a level sits there. */
Move rival_reply(const Match *match);

/* Whether the rival can tell that it is lost, with the move. */
bool rival_is_hopeless(const Rival *rival, const Analysis *analysis);

/* The move by which the player soonest gets to a board that the ideas of the stage can win. On a
 * won board it is a winning move. NO_MOVE if there is none, or none within a moment's search. */
Move rival_find_trick(const Rival *rival, const Position *board, uint64_t seed);

/* Whether the player can be sure of beating this rival after the move, however it guesses. */
bool rival_forces_win(const Rival *rival, const Position *board, Move move);
