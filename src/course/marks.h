/* How well a pupil answered: in each step of a lesson, in a skill's drills, and against a rival. */
#pragma once

#include "base/date.h"
#include "base/string_set.h"

enum { QUESTION_BYTES = 96, MOST_LESSON_STEPS = 200 };

typedef struct {
    uint64_t right; /* at the first try */
    uint64_t asked;
    uint64_t hints;
    Date date; /* of the latest answer; 0 if that is not known */
} Marks;

typedef struct {
    Marks marks;
    size_t number; /* that the step had at the time, from 1; 0 for a skill or a rival */
    bool done;
    /* What a step is known by, so that it can be reworded or moved: its task_text, and after that
     * how many steps so far have the same, if it is not the first. */
    char question[QUESTION_BYTES];
} StepMarks;

typedef struct {
    StepMarks *steps;
    size_t count;
    size_t capacity;
} MarkList;

/* Starts as {0}. */
typedef struct {
    StringSet names; /* see marks_name */
    MarkList *lists; /* one for each name */
    size_t capacity;
} MarkBook;

typedef enum { WORK_HOMEWORK, WORK_LESSON, WORK_SKILL, WORK_RIVAL, WORK_KIND_COUNT } WorkKind;

extern const char *const work_kind_names[WORK_KIND_COUNT];

/* What progress knows a piece of work by: "homework Two heaps", "skill sum", or a lesson's own id.
 */
const char *marks_name(WorkKind kind, const char *item);

/* The title in the name of homework, "" if a release kept it untitled, or NULL for other work. */
const char *marks_homework_title(const char *name);

/* Releases knew a lesson file by its content. */
const char *marks_untitled_name(const char *content);

/* An empty list for work that has no marks. */
MarkList marks_of(const MarkBook *book, const char *name);
Marks marks_total(const MarkBook *book, const char *name);

/* NULL unless that step has marks. */
const StepMarks *marks_of_step(const MarkBook *book, const char *name, const char *question);
void marks_add(MarkBook *book, const char *name, const StepMarks *more);

/* As progress stores them: "0 1 2 / 2026-12-29 / 4 done / verdict / nim / 5 5". */
const char *marks_text(const StepMarks *step);
bool marks_read(MarkBook *book, const char *name, const char *text, Error *error);

void marks_finish(MarkBook *book);
