/* Lessons, read from the text files in assets/lessons. docs/architecture.md has the format. */
#pragma once

#include "coach/words.h"
#include "course/task.h"

enum { STEP_MOST_TIMES = 9 };

typedef struct {
    Task task;
    Vocabulary vocabulary;
    TableMode show;
    uint64_t times; /* different moves to try, or exam games to win */
    Text say;       /* before the task */
    Text tip;       /* on request */
    Text then;      /* once it is done */
    Text answer;    /* the author's claim, which the tests hold against the oracle */
    size_t line;
} Step;

typedef struct {
    Text title;
    Text about;
    Step *steps;
    size_t count;
    size_t capacity;
} Lesson;

/* A step with no script, for a drill. Takes over the task; `origin` goes before the question. */
void step_from_task(Step *step, const Task *task, const char *origin, Vocabulary vocabulary);
void step_finish(Step *step);

/* The lesson must be finished whether or not this succeeds. An error begins "line N: ". */
bool lesson_parse(Lesson *lesson, const char *text, Error *error);
void lesson_finish(Lesson *lesson);

/* A lesson's file name without its number: what `nimsum learn` takes and progress stores. */
const char *lesson_id(size_t index);

/* The lesson for the board on which seat one last threw the win away, or else for the start. */
size_t lesson_for_loss(const Match *match);
const char *lesson_title(size_t index);

/* By number or by id; NO_INDEX if there is none. */
size_t lesson_find(const char *name);
