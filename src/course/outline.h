/* The built-in lessons: their numbers, names and order. A lesson's index is its number less one. */
#pragma once

#include "course/lesson.h"

/* A lesson's file name without its number: what `nimsum learn` takes and progress stores. */
const char *lesson_id(size_t index);
bool lesson_load(Lesson *lesson, size_t index, Error *error);
const char *lesson_title(size_t index);
const char *lesson_title_in_english(size_t index);

/* By number or by id; NO_INDEX if there is none. */
size_t lesson_find(const char *name);

/* The lesson for the board on which seat one last threw the win away, or else for the start.
 * NO_INDEX in a game that no lesson teaches. */
size_t lesson_for_loss(const Match *match);

/* Of the part of the course that begins with this lesson, or NULL. */
const char *lesson_heading(size_t index);

/* NO_INDEX after the last, and after NO_INDEX. */
size_t lesson_after(size_t index);
