/* What the player asked for, from the command line or the set-up screen, and the games it deals. */
#pragma once

#include "ai/generate.h"
#include "base/reading/number_list.h"
#include "play/match.h"

typedef struct {
    Seating seating;
    BoardSize size;      /* of generated boards */
    bool choose_starter; /* after seeing the board */
} GameSettings;

/* Reads a board within the limits of play. */
bool plan_parse_board(NumberList *board, const char *string, Text *error);

/* Refuses a board on which there is nothing to play. */
bool plan_check_board(const NumberList *board, Game game, Text *error);

/* Starts a match on `board`, or on a generated one if that is NULL or empty. */
void plan_deal(const GameSettings *settings, const NumberList *board, Match *match);
