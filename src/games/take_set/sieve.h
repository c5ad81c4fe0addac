/* The Grundy values of a take set, worked out as far as they are wanted, and kept. */
#pragma once

#include "ai/strategy.h"
#include "games/take_set/takes.h"

enum { SIEVE_LIMIT = 10000000 };

/* A heap's Grundy value. Past SIEVE_LIMIT, the set must have a period. */
uint64_t sieve_value(const TakeSet *takes, uint64_t heap);

/* Several times quicker, and 0 for the same heaps. */
uint64_t sieve_rough_value(const TakeSet *takes, uint64_t heap);

/* Of length 0 if the sizes up to SIEVE_LIMIT prove none. */
Period sieve_period(const TakeSet *takes);

/* Every how many sizes the lost ones recur, if that is soon and from the very start; or 0. */
uint64_t sieve_short_pattern(const TakeSet *takes);
