/* Finding things by a key. */
#pragma once

#include "base/text.h"

/* A number for each 64-bit key. */

/* Starts as {0}. */
typedef struct {
    struct HashSlot *slots; /* at most half of them in use */
    size_t capacity;
    size_t count;
} HashMap;

/* False, leaving `value` alone, if the key has none. */
bool hash_map_get(const HashMap *map, uint64_t key, size_t *value);
void hash_map_set(HashMap *map, uint64_t key, size_t value);
void hash_map_finish(HashMap *map);

/* A set of strings, in the order of their adding. Only removal takes longer as it grows. */

/* Starts as {0}. */
typedef struct {
    Text *items;
    size_t count;
    size_t capacity;
    HashMap places; /* in `items` */
} StringSet;

/* Its place in `items`, or `count`. */
size_t strings_find(const StringSet *set, const char *string);
bool strings_has(const StringSet *set, const char *string);
/* Returns its place, whether or not it is new. */
size_t strings_add(StringSet *set, const char *string);
void strings_remove(StringSet *set, const char *string);
void strings_finish(StringSet *set);

/* A number for each of a set of names. Starts as {0}. */
typedef struct {
    StringSet names;
    uint64_t *values; /* one for each name */
    size_t capacity;
} Counters;

/* 0 for a name that was never set. */
uint64_t counters_get(const Counters *counters, const char *name);
void counters_set(Counters *counters, const char *name, uint64_t value);
void counters_finish(Counters *counters);
