/* Named numbers, in the order of their first setting. */
#pragma once

#include "base/string_set.h"

/* Starts as {0}. */
typedef struct {
    StringSet names;
    uint64_t *values; /* one for each name */
    size_t capacity;
} Counters;

/* 0 for a name that was never set. */
uint64_t counters_get(const Counters *counters, const char *name);
void counters_set(Counters *counters, const char *name, uint64_t value);
void counters_finish(Counters *counters);
