/* The pupils of a class and their progress, from one data folder or from many. It only reads. */
#pragma once

#include "store/progress.h"

typedef struct {
    Text name;
    Text key;    /* the name in small letters, to sort by */
    Text folder; /* as the teacher gave it */
    Text path;   /* of the progress file */
    bool is_damaged;
    Progress progress;
} Pupil;

/* Starts as {0}. */
typedef struct {
    Pupil *pupils;
    size_t count;
    size_t capacity;
    StringSet faults; /* each names a file or folder that could not be read */
    StringSet seen;   /* the real paths of the pupils' folders */
} Roster;

/* The players of this computer. `unnamed` stands for whoever gave no name. */
void roster_add_own(Roster *roster, const char *unnamed);

/* A copy of a data folder, or of one player's. Whoever played there with no name takes the
 * folder's. */
void roster_add_folder(Roster *roster, const char *folder);

/* Sorts the pupils, tells namesakes apart by their folders, and reads their progress. */
void roster_load(Roster *roster);

/* By the name that a pupil gave, so namesakes all match. */
bool roster_is_called(const Pupil *pupil, const char *name);

void roster_finish(Roster *roster);
