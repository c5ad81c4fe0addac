/* A game that gives only its moves and its words. Plain search solves it, on boards up to the size
 * that it states, and its hints tell what that search has found. */
#pragma once

#include "ai/search.h"
#include "games/heap_game.h"
#include "games/moves.h"

/* For a Game's initialiser: all but its name, rules, notation, words, most_piles and largest_pile.
 */
#define SEARCHED_GAME                                                                              \
    .usual_opponent = LEVEL_PERFECT, .look = &searched_look, .strategy = &search_strategy,         \
    .dealing = &search_dealing, .coach = &searched_coach

/* For the Notation of a board of heaps: all but its `forms`, `typed` and `typing`. */
#define SEARCHED_HEAPS MOVES_BY_FORMS, HEAP_BOARD, .refusal = searched_refusal

extern const Look searched_look;
extern const Coach searched_coach;

/* The `refusal` of the game's RuleWords, unless there is no such pile. */
const char *searched_refusal(const Position *board, Move move);
