/* The problems of a worksheet, from the skills or from a lesson. */
#pragma once

#include "course/drills.h"
#include "course/lesson.h"

typedef struct {
    Task task;
    TableMode table;
    Vocabulary vocabulary;
    uint64_t times; /* moves to try in a lost position; 0 if the board was dealt */
    size_t step;    /* from 1, as the screen and the report count */
    char part;      /* a letter, if its step deals several boards; else 0 */
    Text say;       /* these two are the author's, and may be empty */
    Text then;
} Problem;

/* Starts as {0}, but for its seed. */
typedef struct {
    uint64_t seed;
    Text title;
    bool is_lesson;
    bool was_for_the_screen; /* so its words speak of the computer */
    Problem *problems;
    size_t count;
    size_t capacity;
} Sheet;

/* SKILL_COUNT stands for a mixture. */
void sheet_of_skill(Sheet *sheet, Skill skill);
void sheet_of_lesson(Sheet *sheet, const Lesson *lesson);
void sheet_finish(Sheet *sheet);

/* What a worksheet says: its terms, its questions, and the answers with their reasons. */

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
