#include "base/hash_map.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"

typedef struct HashSlot {
    uint64_t key;
    size_t value;
    bool used;
} Slot;

/* The slot with this key, or else the free one where it belongs. */
static Slot *find_slot(const HashMap *map, uint64_t key) {
    size_t at = (size_t)(random_mix(0, key) % map->capacity);
    while (map->slots[at].used && map->slots[at].key != key) {
        at = (at + 1) % map->capacity;
    }
    return &map->slots[at];
}

static void grow(HashMap *map) {
    const HashMap old = *map;
    map->capacity = 4 * (old.count + 1);
    map->slots = memory_new(map->capacity, sizeof(Slot));
    for (size_t i = 0; i < old.capacity; i++) {
        if (old.slots[i].used) {
            *find_slot(map, old.slots[i].key) = old.slots[i];
        }
    }
    free(old.slots);
}

bool hash_map_get(const HashMap *map, uint64_t key, size_t *value) {
    const Slot *slot = map->count > 0 ? find_slot(map, key) : NULL;
    if (slot == NULL || !slot->used) {
        return false;
    }
    *value = slot->value;
    return true;
}

void hash_map_set(HashMap *map, uint64_t key, size_t value) {
    if (2 * map->count >= map->capacity) {
        grow(map);
    }
    Slot *slot = find_slot(map, key);
    map->count += slot->used ? 0 : 1;
    *slot = (Slot){key, value, true};
}

void hash_map_finish(HashMap *map) {
    free(map->slots);
    *map = (HashMap){0};
}
