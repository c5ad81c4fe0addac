/* The set-up screen's last choices. */
#pragma once

#include "play/setup.h"
#include "store/lock.h"

/* Changes only the fields that the file gives. */
bool settings_load(Setup *setup, Text *error);
bool settings_save(const Setup *setup, Lock *lock, Text *error);
