/* Several players at one computer, each with a folder under players/. */
#pragma once

#include "base/string_set.h"
#include "store/progress.h"

enum { PLAYER_MAX_BYTES = 64, MOST_LISTED_PLAYERS = 200 };

/* From now on, files are this player's. "" is nobody in particular, whose files are at the top. */
bool players_choose(const char *name, Error *error);

/* The chosen name, as it is listed. */
const char *players_current(void);

/* Sentences that say so and name the others, if the chosen player has no folder yet; else "". */
const char *players_say_if_new(void);

/* Makes the chosen player's folder, so that they are listed before they have saved anything. */
bool players_enrol(Error *error);

/* In alphabetical order. */
void players_list(StringSet *names);

/* Of a listed player. */
bool players_load_progress(const char *name, Progress *progress, Error *error);
