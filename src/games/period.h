/* Proving that the values of an octal game repeat for ever. */
#pragma once

#include "ai/strategy.h"

/* `backwards` has the values of `count` sizes, the largest first, and no move takes more than
 * `most_taken`. The length is 0 if they prove no period. */
Period period_prove(const uint16_t *backwards, size_t count, size_t most_taken);
