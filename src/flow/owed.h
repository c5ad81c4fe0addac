/* The positions that the player got wrong, in drills or in games, and has yet to solve. */
#pragma once

#include "coach/task.h"
#include "flow/app.h"

/* Starts as {0}. */
typedef struct {
    StringSet drills;   /* as task text, next first */
    StringSet mistakes; /* "KEY task text", for each mistake in a stored game */
} Owed;

void owed_load(Owed *owed, App *app);
void owed_finish(Owed *owed);

/* Takes the next in turn, which then goes to the back. Returns false if nothing is owed. */
bool owed_next(Owed *owed, Task *task, bool *from_game);

void owed_missed(Owed *owed, App *app, const Task *task);
void owed_solved(Owed *owed, App *app, const Task *task);
