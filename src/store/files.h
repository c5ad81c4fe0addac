/* Files on disk: where they live, and reading them whole. */
#pragma once

#include "base/fields.h"

enum { FILE_MAX_BYTES = 8 * 1024 * 1024 };

typedef enum {
    FILE_OK,
    FILE_MISSING,
    FILE_UNREADABLE, /* the system failed */
    FILE_BAD,        /* the content is at fault */
} FileStatus;

typedef enum {
    REGULAR_FILE, /* for the data folder, where a pipe must not hang the game */
    ANY_FILE,     /* for a path that the player gave */
} FileKind;

#define GAMES_FOLDER_NAME "games"

/* Sets `path` to `name` in the data folder. Fails where the environment names no such folder. */
bool files_locate(Text *path, const char *name, Text *error);

/* Errors begin with the path. */
FileStatus files_read(const char *path, FileKind kind, Text *content, Text *error);

/* Set `folder` to the one that holds `path`, which has a slash. The second also makes it. */
void files_set_folder(Text *folder, const char *path);
bool files_make_folder(Text *folder, const char *path, Text *error);

/* Words an errno as "PATH: cause", and returns false. */
bool files_fail(Text *error, const char *path, int code);
