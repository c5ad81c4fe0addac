/* The most useful thing to do next: the one path through the rivals, the lessons and practice. */
#pragma once

#include "course/skill.h"
#include "flow/app.h"
#include "rivals/rival.h"

typedef struct {
    size_t lesson; /* or NO_INDEX, for the skill */
    Skill skill;
    const Rival *rival; /* or NULL; it goes before both */
} NextUp;

NextUp next_up_choose(App *app);
const char *next_up_say(App *app);

/* Adds a button that starts it, if it is a rival, or a lesson where those are wanted. */
void next_up_offer(Activity *activity, bool wants_lesson);
