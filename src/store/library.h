/* The folder of stored games. */
#pragma once

#include <time.h>

#include "store/lock.h"
#include "store/record.h"

/* Ties a game to its file. Starts as {0}, for a game that has none yet. */
typedef struct {
    Text path;
    Text content; /* as last read or written */
} Slot;

typedef struct {
    char *name;
    struct timespec modified;
} Entry;

typedef struct {
    Text folder;
    Entry *entries; /* newest first */
    size_t count;
    size_t capacity;
} Library;

/* Reads only the folder, not the records. One that does not exist yet is no error. The library
 * needs finishing either way. */
bool library_open(Library *library, Text *error);
void library_finish(Library *library);

/* `slot` may be NULL when the game is only to be looked at. */
FileStatus library_load(const Library *library, size_t index, Match *match, Slot *slot,
                        Text *error);

/* For those who go through many games, and pass over any that cannot be opened. */
bool library_peek(const Library *library, size_t index, Match *match);

/* A file from elsewhere leaves the slot empty, so that play continues in a copy. */
FileStatus library_load_file(const char *path, Match *match, Slot *slot, Text *error);

/* If the slot's file is read-only, or anything else has changed it, the game moves to a new file.
 */
bool slot_save(Slot *slot, const Text *record, Lock *lock, Text *error);
void slot_finish(Slot *slot);
