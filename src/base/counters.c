#include "base/counters.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

static size_t find(const Counters *counters, const char *name) {
    size_t at = 0;
    while (at < counters->count && strcmp(text_str(&counters->items[at].name), name) != 0) {
        at++;
    }
    return at;
}

uint64_t counters_get(const Counters *counters, const char *name) {
    const size_t at = find(counters, name);
    return at < counters->count ? counters->items[at].value : 0;
}

void counters_set(Counters *counters, const char *name, uint64_t value) {
    const size_t at = find(counters, name);
    if (at == counters->count) {
        counters->items = memory_reserve(counters->items, &counters->capacity, ++counters->count,
                                         sizeof(Counter));
        counters->items[at] = (Counter){0};
        text_set(&counters->items[at].name, name);
    }
    counters->items[at].value = value;
}

void counters_finish(Counters *counters) {
    for (size_t i = 0; i < counters->count; i++) {
        text_finish(&counters->items[i].name);
    }
    free(counters->items);
    *counters = (Counters){0};
}
