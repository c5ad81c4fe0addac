/* A lesson file that the command line names. */
#pragma once

#include "cli/output.h"
#include "course/lesson.h"

/* The lesson needs finishing only on success. With no such file, the error lists the built-in
 * lessons, since a slip in one's name is the likely cause. */
Status lesson_file_read(Lesson *lesson, Text *content, const char *path, Error *error);
