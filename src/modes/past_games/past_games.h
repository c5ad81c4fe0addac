/* The list of stored games, a page at a time so that thousands cost no more than a few. */
#pragma once

#include "app/app.h"

/* "Yesterday · You vs Hare · Nim 3 4 5", or as much as fits in that many columns. */
const char *past_say_game(const LibraryEntry *entry, const Match *match, size_t columns);

/* Resumes a stored game, or reviews it if it is over or if `review` says so. */
void past_open_game(App *app, const Library *library, size_t index, bool review);
