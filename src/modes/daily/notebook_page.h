/* The notebook by itself: one size at a time, its moves, and a small game on it to try. */
#pragma once

#include "app/app.h"
#include "app/commands.h"
#include "modes/daily/day.h"

extern const Command command_face;
extern const Command command_try_size;

/* It leads to the game, unless it lies over that. */
void notebook_open(App *app, const Daily *daily, bool over_game);
