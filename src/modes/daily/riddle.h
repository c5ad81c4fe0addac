/* The game against the Sphinx, with the notebook at hand. */
#pragma once

#include "app/app.h"
#include "app/commands.h"
#include "modes/daily/day.h"

extern const Contest daily_contest;
extern const Command command_days;

/* Against the Sphinx, on these heaps. `name` is the player's, or "". */
void daily_seat(Match *match, const Daily *daily, const uint64_t *heaps, size_t count,
                const char *name);

/* Goes on with that day's game if it is unfinished, or else begins a try. */
void riddle_open(App *app, const Daily *daily);
