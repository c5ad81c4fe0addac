/* The list of stored games, a page at a time so that thousands cost no more than a few. */
#pragma once

#include "app/app.h"

/* "You vs Hare · Nim 3 4 5", or only who plays if that is wider than `columns`. */
const char *past_say_game(const Match *match, size_t columns);

/* Resumes a stored game, or reviews it if it is over or if `review` says so. */
void past_open_game(App *app, const Library *library, size_t index, bool review);
