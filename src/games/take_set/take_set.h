/* What the files of Nim with a take set share. */
#pragma once

#include "games/heap_game.h"

extern const Strategy take_set_strategy;
extern const Dealing take_set_dealing;
extern const Shortcut take_set_traps;
