/* The positions that the player got wrong, in drills or in games, and has yet to solve. */
#pragma once

#include "app/app.h"
#include "base/lookup.h"
#include "course/drills.h"

enum { MISSED_MOST_MISTAKES = 50 }; /* in one sitting; older ones come up as these are solved */

typedef struct {
    uint64_t key; /* by which progress.txt knows it */
    Text drill;
} Mistake;

/* Starts as {0}. */
typedef struct {
    StringSet drills;                       /* as task text, next first */
    Mistake mistakes[MISSED_MOST_MISTAKES]; /* those of the drills that come from stored games */
    size_t mistake_count;
} MissedDrills;

/* Passes over long records, and games of another skill than this one unless it is SKILL_COUNT. */
void missed_load(MissedDrills *missed, App *app, Skill skill);
void missed_finish(MissedDrills *missed);

/* Takes the next of that skill, or of any for SKILL_COUNT, which then goes to the back. Returns
 * false if there is none. */
bool missed_next(MissedDrills *missed, Skill skill, Task *task, bool *from_game);

void missed_add(MissedDrills *missed, App *app, const Task *task);
void missed_remove(MissedDrills *missed, App *app, const Task *task);
