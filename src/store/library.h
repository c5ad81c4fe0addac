/* The folder of stored games. */
#pragma once

#include <time.h>

#include "state/match.h"
#include "store/record_file.h"

typedef struct {
    char *name;
    struct timespec modified;
    bool is_long; /* of thousands of moves, and so not to be read on the off chance */
} LibraryEntry;

typedef struct {
    Text folder;
    LibraryEntry *entries; /* newest first */
    size_t count;
    size_t capacity;
} Library;

/* Reads only the folder, not the records. One that does not exist yet is no error. The library
 * needs finishing either way. */
bool library_open(const Player *player, Library *library, Error *error);
void library_finish(Library *library);

FileStatus library_load(const Library *library, size_t index, Match *match, RecordFile *file,
                        Error *error);

/* For those who go through many games: see record_peek. */
bool library_peek(const Library *library, size_t index, Match *match, Error *error);

/* A file from elsewhere leaves the file empty, so that play continues in a copy. */
FileStatus library_load_file(const Player *player, const char *path, Match *match, RecordFile *file,
                             Error *error);
