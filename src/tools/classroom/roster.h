/* The pupils of a class and their progress, where one name is one pupil. It only reads. */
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

typedef struct {
    const char *path;
    const char *name;  /* of its pupil, unless it gives one itself */
    bool is_expected;  /* or else it is junk, unless it gives a name */
    bool is_a_folders; /* own progress, and was not handed in */
    bool is_a_players; /* too, whose folder may have been renamed to mend the name */
} RosterFile;

/* As the locale does. Nothing may be added afterwards. */
void roster_sort(Roster *roster);

void roster_finish(Roster *roster);

/* Finding a class's marks, wherever they lie in the files and folders that a teacher names. */

/* The players of this computer. `unnamed` stands for whoever gave no name. */
void roster_add_own(Roster *roster, const char *unnamed);

/* A file that was handed in, or a folder with such files or with data folders anywhere inside it.
 * Whoever played with no name takes their folder's. */
void roster_add(Roster *roster, const char *path);
