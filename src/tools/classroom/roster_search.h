/* Finding a class's marks, wherever they lie in the files and folders that a teacher names. */
#pragma once

#include "tools/classroom/roster.h"

/* The players of this computer. `unnamed` stands for whoever gave no name. */
void roster_add_own(Roster *roster, const char *unnamed);

/* A file that was handed in, or a folder with such files or with data folders anywhere inside it.
 * Whoever played with no name takes their folder's. */
void roster_add(Roster *roster, const char *path);
