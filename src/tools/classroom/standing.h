/* Where a pupil stands with each piece of work, and which homework a class has had. */
#pragma once

#include "tools/classroom/roster.h"

/* These are for the kinds that are built in. Lessons are in the order of teaching. */
size_t standing_count(WorkKind kind);
Standing standing_at(const Progress *progress, WorkKind kind, size_t index);
size_t standing_count_done(const Progress *progress, WorkKind kind);

typedef struct {
    Text name;
    Text label;
    bool is_numbered; /* after its title, which an earlier one has too */
    Date date;        /* the earliest on which a pupil last worked at it */
    size_t found;     /* after so many others */
    size_t done;      /* by so many */
} Homework;

/* Starts as {0}. */
typedef struct {
    Homework *items;
    size_t count;
    size_t capacity;
    StringSet keys; /* one for each, as in a MarkBook */
} HomeworkList;

/* The oldest first. Only what some pupil has begun can be known. */
void homework_of_class(HomeworkList *list, const Roster *roster);
void homework_finish(HomeworkList *list);

/* What a report calls any lesson that some pupil has marks for. */
const char *homework_label(const HomeworkList *class, const char *name);

/* Returns whether a report has a row for it: the pupil has begun it, or it is among the latest. */
bool standing_in_homework(const Progress *progress, const HomeworkList *class, size_t index,
                          Standing *standing);
