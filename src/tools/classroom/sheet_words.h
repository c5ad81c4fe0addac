/* What a worksheet says: its terms, its questions, and the answers with their reasons. */
#pragma once

#include "tools/classroom/sheet.h"

/* The terms that its questions use, explained in sentences. */
const char *sheet_say_terms(const Sheet *sheet);

/* The values that a pupil is given, or "". One pile gets none, since they would answer its
 * neighbour. */
const char *problem_say_given(const Problem *problem);

/* What to write down, or "" where the author's own question says it. */
const char *problem_say_task(const Problem *problem);

/* The table that the step shows on the screen, as whole lines; or "". */
const char *problem_table(const Problem *problem);

/* The heap that is to be left out of the picture, or NO_INDEX. */
size_t problem_covered(const Problem *problem);

typedef struct {
    const char *answer; /* all that may be marked right */
    const char *reason;
    const char *table; /* that the reason speaks of, or "" */
} Solution;

Solution problem_solve(const Problem *problem);
