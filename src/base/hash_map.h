/* A number for each 64-bit key. */
#pragma once

#include "base/util.h"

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
