/* A few named numbers, in the order of their first setting. */
#pragma once

#include "base/phrase.h"

typedef struct {
    Text name;
    uint64_t value;
} Counter;

/* Starts as {0}. */
typedef struct {
    Counter *items;
    size_t count;
    size_t capacity;
} Counters;

/* 0 for a name that was never set. */
uint64_t counters_get(const Counters *counters, const char *name);
void counters_set(Counters *counters, const char *name, uint64_t value);
void counters_finish(Counters *counters);
