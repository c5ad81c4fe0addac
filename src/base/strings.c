#include "base/strings.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static size_t find(const StringSet *set, const char *string) {
    size_t i = 0;
    while (i < set->count && strcmp(text_str(&set->items[i]), string) != 0) {
        i++;
    }
    return i;
}

bool strings_has(const StringSet *set, const char *string) {
    return find(set, string) < set->count;
}

void strings_add(StringSet *set, const char *string) {
    if (strings_has(set, string)) {
        return;
    }
    set->items = memory_reserve(set->items, &set->capacity, set->count + 1, sizeof(Text));
    set->items[set->count] = (Text){0};
    text_add(&set->items[set->count++], string);
}

void strings_remove(StringSet *set, const char *string) {
    const size_t at = find(set, string);
    if (at < set->count) {
        text_finish(&set->items[at]);
        set->count--;
        memmove(set->items + at, set->items + at + 1, (set->count - at) * sizeof(Text));
    }
}

void strings_finish(StringSet *set) {
    for (size_t i = 0; i < set->count; i++) {
        text_finish(&set->items[i]);
    }
    free(set->items);
    *set = (StringSet){0};
}
