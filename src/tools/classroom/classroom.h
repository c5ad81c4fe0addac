/* The teacher's commands. */
#pragma once

#include "cli/usage.h"

extern const Verb report_verb;
extern const Verb worksheet_verb;
