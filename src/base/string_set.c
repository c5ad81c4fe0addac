#include "base/string_set.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"

/* The bucket that holds `string`, or the empty one where it belongs. */
static size_t *find_bucket(const StringSet *set, const char *string) {
    size_t at = (size_t)(random_mix_text(0, string) % set->bucket_count);
    while (set->buckets[at] != 0 &&
           strcmp(text_str(&set->items[set->buckets[at] - 1]), string) != 0) {
        at = (at + 1) % set->bucket_count;
    }
    return &set->buckets[at];
}

static void rebuild_buckets(StringSet *set) {
    free(set->buckets);
    set->bucket_count = 4 * (set->count + 1);
    set->buckets = memory_new(set->bucket_count, sizeof(size_t));
    for (size_t i = 0; i < set->count; i++) {
        *find_bucket(set, text_str(&set->items[i])) = i + 1;
    }
}

size_t strings_find(const StringSet *set, const char *string) {
    const size_t place = set->count > 0 ? *find_bucket(set, string) : 0;
    return place > 0 ? place - 1 : set->count;
}

bool strings_has(const StringSet *set, const char *string) {
    return strings_find(set, string) < set->count;
}

void strings_add(StringSet *set, const char *string) {
    if (2 * set->count >= set->bucket_count) {
        rebuild_buckets(set);
    }
    size_t *bucket = find_bucket(set, string);
    if (*bucket != 0) {
        return;
    }
    set->items = memory_reserve(set->items, &set->capacity, set->count + 1, sizeof(Text));
    set->items[set->count] = (Text){0};
    text_add(&set->items[set->count++], string);
    *bucket = set->count;
}

void strings_remove(StringSet *set, const char *string) {
    const size_t at = strings_find(set, string);
    if (at == set->count) {
        return;
    }
    text_finish(&set->items[at]);
    set->count--;
    memmove(set->items + at, set->items + at + 1, (set->count - at) * sizeof(Text));
    rebuild_buckets(set);
}

void strings_finish(StringSet *set) {
    for (size_t i = 0; i < set->count; i++) {
        text_finish(&set->items[i]);
    }
    free(set->items);
    free(set->buckets);
    *set = (StringSet){0};
}
