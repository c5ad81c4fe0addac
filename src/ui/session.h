/* Opens the activity that the command line asks for, and hands it to the screen or to line mode. */
#pragma once

#include "cli/usage.h"

Status session_run(const Options *options);
