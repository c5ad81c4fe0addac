/* What a command reads besides its arguments: numbers, a lesson file, or the pupil's name. */
#pragma once

#include "base/reading/reader.h"
#include "cli/usage.h"
#include "course/lesson.h"

/* It points into itself, so it must not be copied while open. */
typedef struct {
    const char *name;
    int descriptor;
    Reader reader;
} NumberInput;

/* A path that is NULL or "-" means standard input. Reports its own failure. */
Status input_open(NumberInput *input, const char *path);
void input_close(NumberInput *input);

/* Reports the reader's error with its place. */
Status input_fail(NumberInput *input);

/* The lesson needs finishing only on success. With no such file, the error lists the built-in
 * lessons, since a slip in one's name is the likely cause. */
Status lesson_file_read(Lesson *lesson, Text *content, const char *path, Error *error);

/* Whether somebody is there to be asked, and has not said so already. */
bool pupil_name_is_wanted(const Options *options);

/* Asks until a name will do. `if_none` tells what an empty line is for, or is NULL where that will
 * not do. Returns false if the input ends first. */
bool pupil_name_ask(Player *player, const char *if_none);
