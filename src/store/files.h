/* Files on disk: where they live, reading them whole, and replacing them safely. */
#pragma once

#include "base/fields.h"

enum { FILE_MAX_BYTES = 8 * 1024 * 1024 };

typedef enum {
    FILE_OK,
    FILE_MISSING,
    FILE_UNREADABLE, /* the system failed */
    FILE_BAD,        /* the content is at fault */
} FileStatus;

/* Sets `path` to `name` in the data folder. Fails where the environment names no such folder. */
bool files_locate(Text *path, const char *name, Text *error);

/* Errors begin with the path. */
FileStatus files_read(const char *path, Text *content, Text *error);

/* Writes a synced copy and renames it into place, so that a failure leaves the old file whole.
 * Makes the folders that are missing. */
bool files_replace(const char *path, const Text *content, Text *error);

/* Keeps other running copies from changing anything in the folder that holds `path`. Returns a
 * descriptor for files_unlock, or -1. Gives up after a second rather than hang the game. */
int files_lock(const char *path, Text *error);
void files_unlock(int lock);
