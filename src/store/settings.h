/* The set-up screen's last choices. */
#pragma once

#include "play/setup.h"

/* Changes only the fields that the file gives. */
bool settings_load(Setup *setup, Text *error);
bool settings_save(const Setup *setup, Text *error);
