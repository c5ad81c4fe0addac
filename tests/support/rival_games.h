/* Games against a rival, set up without the rest of the program. */
#pragma once

#include "characters/rival.h"

/* The player is to move, on a board such as "3 4 5". */
Match rival_game(const Rival *rival, const Contest *contest, const char *board, uint64_t seed);

/* Game `game`, from 0, of the challenge or swindle that the seed deals. */
Match rival_dealt_game(const Rival *rival, const Contest *contest, uint64_t game, uint64_t seed);
