/* What the files of Nim with a take set share. */
#pragma once

#include "coach/disguise.h"

enum { SIEVE_LIMIT = 10000000 };

extern const Strategy take_set_strategy;
extern const Words take_set_words;

/* "1, 3 or 4", or their number if they are many. */
const char *take_set_say(const TakeSet *takes);

/* A heap's Grundy value. Past SIEVE_LIMIT, the set must have a period. */
uint64_t sieve_value(const TakeSet *takes, uint64_t heap);

/* Several times quicker, and 0 for the same heaps. */
uint64_t sieve_rough_value(const TakeSet *takes, uint64_t heap);

/* Of length 0 if the sizes up to SIEVE_LIMIT prove none. */
Period sieve_period(const TakeSet *takes);

/* Every how many sizes the lost ones recur, if that is soon and from the very start; or 0. */
uint64_t sieve_short_pattern(const TakeSet *takes);
