/* Writing a game to its file in the folder of stored games. */
#pragma once

#include "store/replace.h"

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

/* If `name` is a next game that such a kill left hidden, gives it a name of its own. Returns
 * whether it did. */
bool record_file_recover(const Player *player, const char *folder, const char *name);

void record_file_finish(RecordFile *file);
