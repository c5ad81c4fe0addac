/* Lessons, built in or a teacher's own. docs/reference/lesson-files.md has the format. */
#pragma once

#include "course/step.h"

enum { MOST_LESSON_STEPS = 200 };

typedef struct Lesson {
    Text title;
    Text about;
    Step *steps;
    size_t count;
    size_t capacity;
} Lesson;

/* The lesson must be finished whether or not this succeeds. An error begins "line N: ". */
bool lesson_parse(Lesson *lesson, Bytes file, Error *error);
void lesson_finish(Lesson *lesson);

/* So that no step deals a board that another one gives. */
void lesson_note_boards(const Lesson *lesson, SeenBoards *seen);
