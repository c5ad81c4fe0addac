/* Grundy values as a contest solution works them out. */
#pragma once

#include "games/take_set/takes.h"

/* Of sizes 0 to `count` - 1. The caller frees them. */
uint8_t *mex_table(const TakeSet *takes, size_t count);
