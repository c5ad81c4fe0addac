/* How well a pupil answered, in each step of a lesson, in a skill's drills and against a rival; and
 * the names that those marks are kept under. */
#pragma once

#include "base/clock.h"
#include "base/lookup.h"

enum { QUESTION_BYTES = 96 };

typedef struct {
    uint64_t right; /* at the first try */
    uint64_t asked;
    uint64_t hints;
    Date date; /* of the latest answer; 0 if that is not known */
} Marks;

typedef struct {
    Marks marks;
    size_t number; /* that the step had at the time, from 1; 0 for a skill or a rival */
    size_t part;   /* which of the boards that it deals, from 1; 0 for the step itself */
    bool done;
    bool is_disputed;              /* another file had another answer */
    char question[QUESTION_BYTES]; /* see homework_list_keys */
} StepMarks;

typedef struct {
    Text name; /* with the capitals that it had first */
    StepMarks *steps;
    size_t count;
    size_t capacity;
} MarkList;

/* Starts as {0}. */
typedef struct {
    StringSet keys;  /* the names in small letters */
    MarkList *lists; /* one for each */
    size_t capacity;
} MarkBook;

typedef enum { WORK_HOMEWORK, WORK_LESSON, WORK_SKILL, WORK_RIVAL, WORK_KIND_COUNT } WorkKind;

extern const char *const work_kind_names[WORK_KIND_COUNT];

/* What progress knows built-in work by: "skill sum", or a lesson's own id. */
const char *marks_name(WorkKind kind, const char *item);

/* The first gives an empty list for work that has none, and the second adds one to the book. */
MarkList marks_of(const MarkBook *book, const char *name);
MarkList *marks_open(MarkBook *book, const char *name);

/* Of the steps with that key, or of all if it is NULL. */
Marks marks_total(MarkList list, const char *question);

/* NULL unless that part of that step has marks. */
const StepMarks *marks_find(MarkList list, const char *question, size_t part);

/* A skill's or a rival's figures add up. A question keeps its first answer. */
void marks_add(MarkList *list, const StepMarks *more);

/* "4", or "4b" for the second board that step 4 deals, as on a worksheet. */
const char *marks_say_place(const StepMarks *step);

/* As progress stores them: "0 1 1 / 2026-12-29 / 4 done / verdict / nim / 5 5". Reading the same
 * marks twice counts them once. */
const char *marks_text(const StepMarks *step);
bool marks_read(MarkList *list, const char *text, Error *error);

void marks_finish(MarkBook *book);

/* Homework is a teacher's lesson file. Two files that get the same name are the same homework. */

typedef struct Lesson Lesson; /* not lesson.h, through which store/ would depend on coach/ */

/* What each step's marks are known by, so that it can be reworded or moved: its task_text, and
 * after that how many steps so far have the same, if it is not the first. */
void homework_list_keys(const Lesson *lesson, StringSet *keys);

/* "questions 8 / FINGERPRINT / Two heaps". Only the title and the questions go into it. */
const char *homework_name(const Lesson *lesson, const StringSet *keys);

/* 1.2 knew a lesson file by its title alone, and 1.1 by all of its content. */
const char *homework_name_by_title(const Lesson *lesson);
const char *homework_name_by_content(const char *content);

typedef struct {
    const char *title;       /* "" if a release kept none; NULL for work that is no homework */
    const char *fingerprint; /* of the questions; "" if a release kept none */
    uint64_t questions;      /* 0 then too */
} HomeworkName;

HomeworkName homework_read_name(const char *name);
