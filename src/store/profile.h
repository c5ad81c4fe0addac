/* The small files beside the games, each named after its format. One that is damaged or newer is
 * reported and never overwritten. */
#pragma once

#include "store/files.h"

/* A file that does not exist yet is no error. */
bool profile_load(const Player *player, const FieldFormat *format, void *context, Error *error);
bool profile_load_file(const char *path, const FieldFormat *format, void *context, Error *error);

/* Under a lock: loads the file into `stored`, and replaces it by what `write` then adds. */
typedef void (*ProfileWriter)(Text *out, void *stored, const void *change);
bool profile_update(const Player *player, const FieldFormat *format, void *stored,
                    ProfileWriter write, const void *change, Lock *lock, Error *error);
