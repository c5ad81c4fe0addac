/* The positions that the player got wrong, in drills or in games, and has yet to solve. */
#pragma once

#include "course/task.h"
#include "flow/app.h"

/* Starts as {0}. */
typedef struct {
    StringSet drills;   /* as task text, next first */
    StringSet mistakes; /* "KEY task text", for each mistake in a stored game */
} DueDrills;

void due_load(DueDrills *due, App *app);
void due_finish(DueDrills *due);

/* Takes the next in turn, which then goes to the back. Returns false if nothing is due. */
bool due_next(DueDrills *due, Task *task, bool *from_game);

void due_missed(DueDrills *due, App *app, const Task *task);
void due_solved(DueDrills *due, App *app, const Task *task);
