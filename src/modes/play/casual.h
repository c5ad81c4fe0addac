/* The terms of the games that are played for their own sake: a free game, a match of rounds, and a
 * trial of one position. */
#pragma once

#include "app/app.h"

extern const Command command_rematch;
extern const Command command_similar;
extern const Command command_level;
extern const Command command_easier;
extern const Command command_match;
extern const Command command_harder;
extern const Command command_decider;

/* `board` may be NULL. The settings' seed is replaced by the app's next. */
void game_open(App *app, const GameSettings *settings, const NumberList *board);

/* Play on against the perfect computer from the match's position. Nothing is stored. `name` is the
 * player's, or "". */
void game_open_trial(App *app, const Match *match, const char *name);

/* On its own terms, whichever they are. It takes over the match and the file. */
void game_resume(App *app, Match *match, RecordFile *file);
