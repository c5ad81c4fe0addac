/* The pattern that explains one heap more simply than values do. */
#pragma once

#include "games/disguise.h"

extern const Shortcut take_set_traps;
