/* The days whose games are solved, as a part of a page. */
#pragma once

#include "flow/scene.h"

/* The latest few months that have such a day; nothing if there is none. */
void calendar_add(Scene *scene, const DayLogs *days);
