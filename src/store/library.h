/* The folder of stored games. */
#pragma once

#include <time.h>

#include "state/match.h"
#include "store/files.h"

/* Ties a game to its file. Starts as {0}, for a game that has none yet. */
typedef struct {
    Text path;
    Text content; /* as last read or written */
} RecordFile;

/* If the file is read-only, or anything else has changed it, the game moves to a new file. */
bool record_file_save(const Player *player, RecordFile *file, const Text *record, Lock *lock,
                      Error *error);

/* Saves a game that has ended and the next of its match, so that a kill at any moment leaves one of
 * them to resume. */
bool record_file_save_with_next(const Player *player, RecordFile *file, const Text *record,
                                RecordFile *next, const Text *next_record, Lock *lock,
                                Error *error);

void record_file_finish(RecordFile *file);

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

/* A file from elsewhere leaves `file` empty, so that play continues in a copy. */
FileStatus library_load_file(const Player *player, const char *path, Match *match, RecordFile *file,
                             Error *error);
