/* A class: its pupils with their progress, and the homework that they have had. One name is one
 * pupil. It only reads. */
#pragma once

#include "store/progress.h"

typedef struct {
    Text name;
    Text key;          /* the same however the name is typed */
    bool has_folder;   /* and so more than the homework that is handed in */
    Progress progress; /* of all the files that have this name */
} Pupil;

/* Starts as {0}. */
typedef struct {
    Pupil *pupils;
    size_t count;
    size_t capacity;
    StringSet keys;   /* one for each, in the order in which they were found */
    StringSet faults; /* each names a file or folder that could not be read */
    StringSet doubts; /* each names a file that was passed over, but may hold marks */
} Roster;

/* As the locale does. Nothing may be added afterwards. */
void roster_sort(Roster *roster);

void roster_finish(Roster *roster);

/* Finding a class's marks, wherever they lie in the files and folders that a teacher names. */

/* The players of this computer. `unnamed` stands for whoever gave no name. */
void roster_add_own(Roster *roster, const char *unnamed);

/* A file that was handed in, or a folder with such files or with data folders anywhere inside it.
 * Whoever played with no name takes their folder's. */
void roster_add(Roster *roster, const char *path);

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
