/* The set-up screen's last choices. */
#pragma once

#include "store/lock.h"
#include "store/setup.h"

/* Changes only the fields that the file gives. */
bool setup_file_load(Setup *setup, Text *error);
bool setup_file_save(const Setup *setup, Lock *lock, Text *error);
