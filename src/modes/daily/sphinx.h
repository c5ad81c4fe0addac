/* A riddle in play against the Sphinx. */
#pragma once

#include "app/app.h"
#include "modes/daily/day_log.h"

extern const Contest daily_contest;

/* Any scene of the daily game may offer these, and leave them to the mode. */
extern const Command command_play_riddle;
extern const Command command_try_size;
extern const Command command_riddle;
extern const Command command_days;

/* Against the Sphinx, on these heaps. `name` is the player's, or "". */
void sphinx_seat(Match *match, const Riddle *riddle, const uint64_t *heaps, size_t count,
                 const char *name);

/* "Riddle 1 of 3: One heap". */
const char *sphinx_say_title(RiddleKind kind);

/* Puts the day's stars on the scene, and leaves its result for when the screen has closed. */
void sphinx_show_stars(Activity *activity, const DayLog *log);

/* Goes on with that riddle's game if it is unfinished, or else begins a try. */
void sphinx_open(App *app, const Riddle *riddle);

/* Whether it is such a game, and not yet over. */
bool sphinx_is_waiting(const Activity *activity);
