/* Replacing a file so that a failure leaves the old one whole. */
#pragma once

#include "store/files.h"

/* Writes a synced draft and renames it into place. Makes the folders that are missing, writes
 * through symbolic links, and refuses a read-only file or more than can be read. */
bool replace_file(const char *path, const Text *content, Error *error);

/* False if the file is read-only, or the folder that it really lies in is. */
bool replace_is_allowed(const char *path);

/* Clears the data folder of the drafts that a crash left behind. */
void replace_remove_stale_drafts(const Player *player);
