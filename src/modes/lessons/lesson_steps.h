/* Taking one lesson, step by step. */
#pragma once

#include "app/app.h"
#include "course/lesson.h"

extern const Command command_restart;
extern const Command command_challenge;

void lesson_open(App *app, size_t index);

/* Takes over a lesson from a file. `content` is what it was read from. `seed` deals its boards,
 * unless it has dealt this player one before. */
void lesson_open_own(App *app, Lesson *lesson, const char *content, uint64_t seed);
