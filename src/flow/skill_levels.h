/* How strong the player is in each skill. */
#pragma once

#include "course/skill.h"
#include "flow/app.h"

uint64_t player_points(App *app, Skill skill);

/* By its lesson or its rival, or by points from the Owl or from choosing to practise it. */
bool player_was_taught(App *app, Skill skill);

/* "level 3", after a bar where there is a screen to draw it on. */
const char *player_say_level(App *app, Skill skill);
