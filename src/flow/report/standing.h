/* Where a pupil stands with each piece of work, and which homework a class has had. */
#pragma once

#include "course/skill.h"
#include "store/roster.h"

typedef struct {
    const char *name; /* in progress */
    const char *item; /* a title, or the word that names it on the command line */
    bool begun;
    bool done; /* of a skill, at its top level; of a rival, beaten */
    Marks marks;
} Standing;

/* These are for the kinds that are built in. Lessons are in the order of teaching. */
size_t standing_count(WorkKind kind);
Standing standing_at(const Progress *progress, WorkKind kind, size_t index);
size_t standing_count_done(const Progress *progress, WorkKind kind);

/* 0 until it has a point. */
unsigned standing_level(const Progress *progress, Skill skill);

typedef struct {
    Text name;
    Date date;   /* the earliest on which a pupil last worked at it */
    size_t done; /* by so many */
} Homework;

/* Starts as {0}. Titles that differ only in their capitals are one. */
typedef struct {
    Homework *items;
    size_t count;
    size_t capacity;
    StringSet keys; /* one for each */
} HomeworkList;

/* The oldest first. Only what some pupil has begun can be known. */
void homework_of_class(HomeworkList *list, const Roster *roster);
void homework_of_pupil(HomeworkList *list, const Progress *progress);
void homework_finish(HomeworkList *list);

const char *homework_title(const char *name);

/* `own` is that pupil's list, and `name` may be from the class's. */
Standing standing_in_homework(const Progress *progress, const HomeworkList *own, const char *name);

/* Calls `visit` with all that the pupil has begun, and with the class's latest titles even if not.
 */
typedef void (*StandingVisitor)(void *context, const Standing *standing);
void standing_visit_homework(const Progress *progress, const HomeworkList *class,
                             StandingVisitor visit, void *context);
