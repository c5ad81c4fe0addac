/* Games against a rival with a star at stake: the best of three, or the one game of a swindle. */
#pragma once

#include "app/app.h"
#include "characters/rival.h"

extern const Contest challenge_contest;
extern const Contest swindle_contest;

extern const Command command_rivals;
extern const Command command_next_rival;
extern const Command command_swindle;

/* The seating has the rival, the contest and the seed, which chooses the boards. The next seed has
 * the next of each game's boards. */
void challenge_begin(Match *match, const Seating *seating);

/* The game that follows `last`, which must have a sequel. */
void challenge_next(Match *next, const Match *last);

/* Whether the player took every chance that the ideas of the stage could see, and needed this
 * rival's own for at least one of them. */
bool challenge_shows_idea(const Match *match);

/* Goes on with such a challenge if one is unfinished, or else begins one. */
void challenge_open(App *app, const Rival *rival, const Contest *contest);

/* A new one. `name` is the player's, or "". */
void challenge_open_new(App *app, const Rival *rival, const Contest *contest, const char *name);
