/* How strong the player is in each skill. */
#pragma once

#include "course/skill.h"
#include "flow/app.h"

uint64_t strength_points(App *app, Skill skill);

/* By its lesson, by the exam, or by choosing to practise it. */
bool strength_is_taught(App *app, Skill skill);

/* "level 3", after a bar where there is a screen to draw it on. */
const char *strength_say(App *app, Skill skill);
