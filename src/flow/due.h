/* The positions that the player got wrong, in drills or in games, and has yet to solve. */
#pragma once

#include "course/skill.h"
#include "flow/app.h"

enum { DUE_MOST_MISTAKES = 50 }; /* in one sitting; older ones come up as these are solved */

typedef struct {
    uint64_t key; /* by which progress.txt knows it */
    Text drill;
} Mistake;

/* Starts as {0}. */
typedef struct {
    StringSet drills;                    /* as task text, next first */
    Mistake mistakes[DUE_MOST_MISTAKES]; /* those of the drills that come from stored games */
    size_t mistake_count;
} DueDrills;

/* Passes over long records, and games of another skill than this one unless it is SKILL_COUNT. */
void due_load(DueDrills *due, App *app, Skill skill);
void due_finish(DueDrills *due);

/* Takes the next of that skill, or of any for SKILL_COUNT, which then goes to the back. Returns
 * false if none is due. */
bool due_next(DueDrills *due, Skill skill, Task *task, bool *from_game);

void due_missed(DueDrills *due, App *app, const Task *task);
void due_solved(DueDrills *due, App *app, const Task *task);
