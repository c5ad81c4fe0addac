#include "base/counters.h"

#include <stdlib.h>

#include "base/memory.h"

uint64_t counters_get(const Counters *counters, const char *name) {
    const size_t at = strings_find(&counters->names, name);
    return at < counters->names.count ? counters->values[at] : 0;
}

void counters_set(Counters *counters, const char *name, uint64_t value) {
    strings_add(&counters->names, name);
    counters->values =
        memory_reserve(counters->values, &counters->capacity, counters->names.count, sizeof value);
    counters->values[strings_find(&counters->names, name)] = value;
}

void counters_finish(Counters *counters) {
    strings_finish(&counters->names);
    free(counters->values);
    *counters = (Counters){0};
}
