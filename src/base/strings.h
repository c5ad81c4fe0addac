/* A small ordered set of strings. */
#pragma once

#include "base/text.h"

/* Starts as {0}. */
typedef struct {
    Text *items;
    size_t count;
    size_t capacity;
} StringSet;

bool strings_has(const StringSet *set, const char *string);
void strings_add(StringSet *set, const char *string);
void strings_remove(StringSet *set, const char *string);
void strings_finish(StringSet *set);
