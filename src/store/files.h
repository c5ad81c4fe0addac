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

enum { PLAYER_MAX_BYTES = 64 };

/* Whose files are meant. Starts as {0}: nobody in particular, whose files are at the top. */
typedef struct {
    char name[2 * PLAYER_MAX_BYTES + 1];   /* a change of case can lengthen a letter */
    char folder[8 * PLAYER_MAX_BYTES + 1]; /* within the data folder, with a slash at its end */
} Player;

/* `name` in the player's folder. NULL where the environment names no data folder. */
const char *files_locate(const Player *player, const char *name, Error *error);

/* Errors begin with the path. */
FileStatus files_read(const char *path, FileKind kind, Text *content, Error *error);

/* Reads the file into `content`, and parses that. */
FileStatus files_parse(const char *path, FileKind kind, Text *content, const FieldFormat *format,
                       void *context, Error *error);

/* What follows its last slash, if it has one. */
const char *files_name(const char *path);

/* The folder that holds `path`, which has a slash; and making it. */
const char *files_folder(const char *path);
bool files_make_folder(const char *path, Error *error);

/* Words an errno as "PATH: cause", and returns false. */
bool files_fail(Error *error, const char *path, int code);
