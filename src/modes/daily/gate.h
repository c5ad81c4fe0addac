/* The way into a riddle, and from one part of the daily game to another. */
#pragma once

#include "app/app.h"
#include "base/clock.h"

/* At that day's first unsolved riddle, or else its last. */
void gate_open(App *app, Date date);

/* What the scenes of the daily game leave to the mode. Each is given the activity. */
void gate_play(void *self);
void gate_open_notebook(void *self, const Action *action);
void gate_try_size(void *self, const Action *action);
void gate_change_riddle(void *self, const Action *action);

/* Closes it, and any game that it lies over. */
void gate_leave(Activity *activity);
