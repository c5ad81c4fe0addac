/* Asking who is at the keyboard, since pupils share computers. */
#pragma once

#include "cli/options.h"

/* Whether somebody is there to be asked, and has not said so already. */
bool pupil_name_is_wanted(const Options *options);

/* Asks until a name will do. `if_none` tells what an empty line is for, or is NULL where that will
 * not do. Returns false if the input ends first. */
bool pupil_name_ask(Player *player, const char *if_none);
