#include "base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static void (*failure_cleanup)(void);

static void *checked(void *block) {
    if (block != NULL) {
        return block;
    }
    if (failure_cleanup != NULL) {
        failure_cleanup();
    }
    (void)fputs("nimsum: out of memory\n", stderr);
    exit(EXIT_FAILURE);
}

void *memory_new(size_t count, size_t size) {
    return checked(calloc(count > 0 ? count : 1, size));
}

void *memory_resize(void *block, size_t count, size_t size) {
    if (count > SIZE_MAX / size) {
        return checked(NULL);
    }
    return checked(realloc(block, count > 0 ? count * size : size));
}

void *memory_reserve(void *block, size_t *capacity, size_t needed, size_t size) {
    if (needed <= *capacity) {
        return block;
    }
    *capacity = needed + needed / 2 + 8;
    return memory_resize(block, *capacity, size);
}

void memory_on_failure(void (*cleanup)(void)) {
    failure_cleanup = cleanup;
}
