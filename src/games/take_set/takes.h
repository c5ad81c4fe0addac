/* The only amounts that a move may take. */
#pragma once

#include "state/rule_option.h"

enum { TAKES_MOST = 100, TAKES_LARGEST = 1000000 };

typedef struct {
    size_t count;
    uint32_t amounts[TAKES_MOST]; /* rising */
} TakeSet;

extern const RuleOption takes_option;

/* It lasts as long as the program. */
const TakeSet *takes_of(const Rules *rules);
uint64_t takes_largest(const TakeSet *takes);

/* "1, 3 or 4", where `gap` is ", " and `last` is " or ". */
const char *takes_joined(const TakeSet *takes, const char *gap, const char *last);
