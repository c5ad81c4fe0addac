/* A set of strings, in the order of their adding. Only removal takes longer as it grows. */
#pragma once

#include "base/phrase.h"

/* Starts as {0}. */
typedef struct {
    Text *items;
    size_t count;
    size_t capacity;
    size_t *buckets; /* a hash table of places in `items`, counted from 1; 0 is empty */
    size_t bucket_count;
} StringSet;

/* Its place in `items`, or `count` if it is not there. */
size_t strings_find(const StringSet *set, const char *string);
bool strings_has(const StringSet *set, const char *string);
void strings_add(StringSet *set, const char *string);
void strings_remove(StringSet *set, const char *string);
void strings_finish(StringSet *set);
