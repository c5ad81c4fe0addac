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

/* Parses the file, and leaves its text in `content` unless that is NULL. */
FileStatus files_parse(const char *path, FileKind kind, Text *content, const FieldFormat *format,
                       void *context, Error *error);

/* What follows its last slash, if it has one. */
const char *files_name(const char *path);

/* The folder that holds `path`, which has a slash; and making it. */
const char *files_folder(const char *path);
bool files_make_folder(const char *path, Error *error);

/* Words an errno as "PATH: cause", and returns false. */
bool files_fail(Error *error, const char *path, int code);

/* Replacing a file so that neither a failure nor another running copy can spoil it. */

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

/* A player's profile is the small files beside the games, each named after its format. One that is
 * damaged or newer is reported and never overwritten. */

/* A file that does not exist yet is no error. */
bool profile_load(const Player *player, const FieldFormat *format, void *context, Error *error);
bool profile_load_file(const char *path, const FieldFormat *format, void *context, Error *error);

/* Under a lock: loads the file into `stored`, and replaces it by what `write` then adds. */
typedef void (*ProfileWriter)(Text *out, void *stored, const void *change);
bool profile_update(const Player *player, const FieldFormat *format, void *stored,
                    ProfileWriter write, const void *change, Lock *lock, Error *error);
