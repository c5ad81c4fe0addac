/* Several players at one computer, each with a folder under players/. */
#pragma once

#include "base/lookup.h"
#include "store/files.h"

#define PLAYERS_FOLDER_NAME "players"
enum { MOST_LISTED_PLAYERS = 200 };

/* The player whom a typed name means. "" is nobody in particular. */
bool players_choose(Player *player, const char *name, Error *error);

/* The same for every way of typing one name. */
const char *players_key(const char *name);
bool players_match(const char *a, const char *b);

/* Of two ways to write one name. The first, unless the second tells more about its capitals. */
const char *players_better_spelling(const char *first, const char *second);

/* How the player's progress spells the name, or else how their folder does. */
const char *players_stored_spelling(const Player *player);

/* Sentences that say so and name the others, if the player has no folder yet; else "". */
const char *players_say_if_new(const Player *player);

/* Makes the player's folder, so that they are listed before they have saved anything. */
bool players_enrol(const Player *player, Error *error);

/* In alphabetical order. */
void players_list(StringSet *names);

/* "" for a folder that no name leads to. */
const char *players_name_of(const char *folder);
