#include "base/lookup.h"

#include <stdlib.h>
#include <string.h>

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

/* Its place in `items`, or `count`. Two strings may share a hash, so `key` goes on to the next. */
static size_t look_up(const StringSet *set, const char *string, uint64_t *key) {
    size_t place = 0;
    for (*key = random_mix_text(0, string); hash_map_get(&set->places, *key, &place); ++*key) {
        if (strcmp(text_str(&set->items[place]), string) == 0) {
            return place;
        }
    }
    return set->count;
}

size_t strings_find(const StringSet *set, const char *string) {
    return look_up(set, string, &(uint64_t){0});
}

bool strings_has(const StringSet *set, const char *string) {
    return strings_find(set, string) < set->count;
}

size_t strings_add(StringSet *set, const char *string) {
    uint64_t key = 0;
    const size_t place = look_up(set, string, &key);
    if (place == set->count) {
        set->items = memory_reserve(set->items, &set->capacity, ++set->count, sizeof(Text));
        set->items[place] = (Text){0};
        text_add(&set->items[place], string);
        hash_map_set(&set->places, key, place);
    }
    return place;
}

void strings_remove(StringSet *set, const char *string) {
    const size_t at = strings_find(set, string);
    if (at == set->count) {
        return;
    }
    text_finish(&set->items[at]);
    set->count--;
    memmove(set->items + at, set->items + at + 1, (set->count - at) * sizeof(Text));
    hash_map_finish(&set->places);
    for (size_t place = 0; place < set->count; place++) {
        uint64_t key = 0;
        look_up(set, text_str(&set->items[place]), &key);
        hash_map_set(&set->places, key, place);
    }
}

void strings_finish(StringSet *set) {
    for (size_t i = 0; i < set->count; i++) {
        text_finish(&set->items[i]);
    }
    free(set->items);
    hash_map_finish(&set->places);
    *set = (StringSet){0};
}

uint64_t counters_get(const Counters *counters, const char *name) {
    const size_t at = strings_find(&counters->names, name);
    return at < counters->names.count ? counters->values[at] : 0;
}

void counters_set(Counters *counters, const char *name, uint64_t value) {
    const size_t at = strings_add(&counters->names, name);
    counters->values =
        memory_reserve(counters->values, &counters->capacity, counters->names.count, sizeof value);
    counters->values[at] = value;
}

void counters_finish(Counters *counters) {
    strings_finish(&counters->names);
    free(counters->values);
    *counters = (Counters){0};
}
