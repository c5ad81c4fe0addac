/* Games one after another: dealing each, keeping its record, and carrying the score on. */
#pragma once

#include "ai/dealer.h"
#include "flow/app.h"

/* It must stay where it is, since the saver points at its files. */
typedef struct {
    App *app;
    GameSettings settings; /* for the next new game */
    Match match;
    RecordFile files[2]; /* this game's and, once it is over, that of the next in its match */
    size_t file;
    uint64_t careless_games; /* of this match so far: those in which a person threw the win away */
    bool stored;
    bool given; /* the board was the player's, or like one that was */
} Series;

/* The first game, on `board` unless that is NULL or empty. */
void series_deal(Series *series, const NumberList *board);
void series_save(Series *series);

/* The harder game that suits people who have just finished a match with few mistakes, or NULL. */
const Game *series_harder_game(const Series *series);
/* Leaves this game for a rematch, a similar board, a new match, one of that harder game, or a
 * match's next game (REQUEST_CONTINUE); for any other request, a new game. */
void series_go_on(Series *series, Request request);
/* Leaves this game for the same board against that opponent. */
void series_change_opponent(Series *series, const Seating *seating);

/* Leaves the game, if there is one, for the first of a challenge. `name` is the player's. */
void series_challenge(Series *series, const Rival *rival, Contest contest, const char *name);

/* The same for a try at a day's game. */
void series_begin_daily(Series *series, const Daily *daily);

void series_finish(Series *series);
