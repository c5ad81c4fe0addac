/* The only amounts that a move may take. */
#pragma once

#include "base/error.h"

enum { TAKES_MOST = 100, TAKES_LARGEST = 1000000 };

/* Sets last as long as the program, so that rules can be copied freely. */
typedef struct TakeSet {
    size_t count;
    uint32_t amounts[TAKES_MOST]; /* rising */
} TakeSet;

/* Reads amounts in any order: "4,1,3" or "{1 3 4}". */
bool takes_parse(const char *string, const TakeSet **takes, Error *error);

/* Either may be NULL. */
bool takes_equal(const TakeSet *a, const TakeSet *b);
uint64_t takes_largest(const TakeSet *takes);

/* "1, 3 or 4", where `gap` is ", " and `last` is " or ". */
const char *takes_joined(const TakeSet *takes, const char *gap, const char *last);
