/* The set-up screen's last choices. */
#pragma once

#include "store/lock.h"
#include "store/setup.h"

/* Changes only the fields that the file gives. */
bool setup_file_load(const Player *player, Setup *setup, Error *error);
bool setup_file_save(const Player *player, const Setup *setup, Lock *lock, Error *error);
