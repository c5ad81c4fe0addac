/* What the files of staircase Nim share. */
#pragma once

#include "coach/coach.h"

extern const Coach stairs_coach;
extern const Words stairs_words;

/* Players count stairs from 1, which is the floor. */
static inline bool stairs_is_even(uint64_t place) {
    return place % 2 == 1;
}
