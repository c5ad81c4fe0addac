/* One whole list of numbers, held in memory. */
#pragma once

#include "base/reading/reader.h"

/* Starts as {0}. */
typedef struct {
    uint64_t *values;
    size_t count;
    size_t capacity;
} NumberList;

void list_push(NumberList *list, uint64_t value);
void list_finish(NumberList *list);

/* Reads a bare or bracketed list of at most `most` numbers. The error is left in the reader. */
bool list_read(NumberList *list, Reader *reader, size_t most);

/* The same, from a string. */
bool list_parse(NumberList *list, const char *string, size_t most, uint64_t largest, Error *error);
