/* Hints against a rival. In a challenge they teach the ideas of its stage, and never one that is
 * still to be found. Where those settle nothing, or the board is lost, they turn to its habit. */
#pragma once

#include "rivals/rival.h"

/* As hint_say. */
const char *stage_hint_say(const Match *match, Hint *hint, int step);

/* The picture of the board that goes no further than the stage. */
Emphasis stage_picture(const Rival *rival, const Analysis *analysis);
