/* The ways into a game: from the command line, and from a record. */
#pragma once

#include "app/app.h"
#include "cli/usage.h"

extern const Option option_names;

/* Tells the player if it cannot be opened. */
bool game_load(App *app, const Library *library, size_t index, Match *match, RecordFile *file);

/* Resumes the latest game with this seating's rival, contest and day, if that is unfinished. It
 * must have begun on `start`, unless that is NULL. */
bool game_resume_latest(App *app, const Seating *like, const Position *start);
