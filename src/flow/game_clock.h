/* Charges the person to move for the time that they take. */
#pragma once

#include "flow/app.h"

/* Starts as {0}, stopped. */
typedef struct {
    bool running;
    int64_t since;
} GameClock;

/* Adds the time since the last call to the mover's. */
void game_clock_charge(GameClock *clock, Match *match, const App *app);

/* Runs the clock if the match has one and `wanted`, and has the scene woken as each second goes. */
void game_clock_set(GameClock *clock, const Match *match, Activity *activity, bool wanted);
