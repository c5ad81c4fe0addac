/* What equal heaps let a player do. */
#pragma once

#include "games/nim/reason.h"

/* The idea of REASON_TWO_HEAPS, and of REASON_TWINS. */
const char *copying_two_heaps(const Reason *reason, Hint *hint);
const char *copying_twins(const Reason *reason, Hint *hint);
