/* Rounds of ten drills, among them positions that were missed before; and the list of skills. */
#pragma once

#include "app/app.h"
#include "course/drills.h"

void skills_open(App *app);

/* SKILL_COUNT stands for all that the player has been taught. */
void practice_open(App *app, Skill skill);
