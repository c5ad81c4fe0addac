/* The tasks that are answered by typing: the parts of finding a move, one at a time. */
#pragma once

#include "ai/strategy.h"
#include "course/task.h"

/* Groups are typed one after another, as 841 for 8 + 4 + 1, which is clear up to this heap. */
enum { QUIZ_LARGEST_HEAP = 127 };

typedef struct {
    bool wants_groups;
    const char *tip;
    const char *(*question)(const Analysis *analysis);
    /* Where the answer went astray, without giving the right one; NULL if it is right. */
    const char *(*slip)(const Analysis *analysis, uint64_t answer);
    const char *(*working)(const Analysis *analysis);
} Quiz;

extern const Quiz value_quiz;

/* NULL for a task that is answered in another way. */
const Quiz *quiz_of(TaskKind kind);

/* "8 + 4, 1" as "841". */
const char *quiz_run_together(const char *groups);

/* "841" as "8 + 4 + 1". */
const char *quiz_spell_groups(const char *typed);
