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

/* Has files_locate look in this part of the data folder: "", or a path that ends with a slash. */
enum { SUBFOLDER_MAX_BYTES = 500 };
void files_choose_subfolder(const char *path);

/* `name` in the data folder. NULL where the environment names no such folder. */
const char *files_locate(const char *name, Error *error);

/* Errors begin with the path. */
FileStatus files_read(const char *path, FileKind kind, Text *content, Error *error);

/* Reads the file into `content`, and parses that. */
FileStatus files_parse(const char *path, FileKind kind, Text *content, const FieldFormat *format,
                       void *context, Error *error);

/* The folder that holds `path`, which has a slash; and making it. */
const char *files_folder(const char *path);
bool files_make_folder(const char *path, Error *error);

/* Words an errno as "PATH: cause", and returns false. */
bool files_fail(Error *error, const char *path, int code);
