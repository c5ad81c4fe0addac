/* The pupils of a class and their progress, from any number of files and folders. It only reads. */
#pragma once

#include "store/progress.h"

typedef struct {
    Text name;
    Text key;          /* the same however the name is typed */
    Progress progress; /* of all the files that have this name */
} Pupil;

/* Starts as {0}. */
typedef struct {
    Pupil *pupils;
    size_t count;
    size_t capacity;
    StringSet keys;   /* one for each, in the order in which they were found */
    StringSet faults; /* each names a file or folder that could not be read */
} Roster;

/* The players of this computer. `unnamed` stands for whoever gave no name. */
void roster_add_own(Roster *roster, const char *unnamed);

/* A file that was handed in, or a folder with such files or with data folders anywhere inside it.
 * Whoever played with no name takes their folder's. */
void roster_add(Roster *roster, const char *path);

/* As the locale does. Nothing may be added afterwards. */
void roster_sort(Roster *roster);

bool roster_is_called(const Pupil *pupil, const char *name);
void roster_finish(Roster *roster);
