/* Replacing a file so that neither a failure nor another running copy can spoil it. */
#pragma once

#include "store/files.h"

/* Writes a synced draft and renames it into place. Makes the folders that are missing, writes
 * through symbolic links, and refuses a read-only file or more than can be read. */
bool replace_file(const char *path, const Text *content, Error *error);

/* The same, but a new file has the usual mode in place of a private one. */
bool replace_public_file(const char *path, const Text *content, Error *error);

/* False if the file is read-only, or the folder that it really lies in is. */
bool replace_is_allowed(const char *path);

/* Clears the data folder of the drafts that a crash left behind. */
void replace_remove_stale_drafts(const Player *player);

/* Keeps other copies from changing a folder between a read and the write that follows. Starts as
 * {0}, and serves one save after another. */
typedef struct {
    bool optional;  /* there is no later chance, so a busy folder is written to all the same */
    bool was_busy;  /* it is not waited for again, or every move would stall */
    int descriptor; /* between lock_take and lock_release */
} Lock;

/* Locks the player's folder, making it if need be. Fails if someone else holds it for a
 * second. Where it cannot be locked at all, going on without is all that can be done. */
bool lock_take(Lock *lock, const Player *player, Error *error);

/* Only after lock_take has succeeded. */
void lock_release(Lock *lock);
