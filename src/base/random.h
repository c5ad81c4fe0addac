/* SplitMix64. The program has its own generator so that a seed means the same everywhere. */
#pragma once

#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

uint64_t random_next(Random *random);

/* From `low` to `high`, both included. The range must be less than 2^64 wide. */
uint64_t random_between(Random *random, uint64_t low, uint64_t high);

/* Folds `value` into a running hash. */
uint64_t random_mix(uint64_t hash, uint64_t value);
uint64_t random_mix_text(uint64_t hash, const char *text); /* byte by byte */

/* A seed that differs from run to run. */
uint64_t random_fresh_seed(void);

/* Seeds that the program picks are short enough to type. */
enum { SEED_RANGE = 1000000000 };
