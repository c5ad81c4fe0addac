/* A take set that is one run of amounts, which has a formula. */
#pragma once

#include "ai/strategy.h"

typedef struct {
    uint64_t least;
    uint64_t most;
} Range;

/* Of length 0 where it is longer than any heap. */
Period range_period(Range range);

uint64_t range_value(Range range, uint64_t heap);

/* The least amount, of `from` or more, that leaves the heap worth this; or 0. */
uint64_t range_take_to(Range range, uint64_t heap, uint64_t from, uint64_t value);
