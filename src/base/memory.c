#include "base/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/language.h"

static void (*failure_cleanup)(void);

void memory_give_up(const char *message) {
    if (failure_cleanup != NULL) {
        failure_cleanup();
    }
    (void)fprintf(stderr, "nimsum: %s\n", message);
    exit(EXIT_FAILURE);
}

void *memory_checked(void *block) {
    if (block == NULL) {
        memory_give_up(_("out of memory"));
    }
    return block;
}

void *memory_new(size_t count, size_t size) {
    return memory_checked(calloc(count > 0 ? count : 1, size));
}

void *memory_resize(void *block, size_t count, size_t size) {
    if (count > SIZE_MAX / size) {
        return memory_checked(NULL);
    }
    return memory_checked(realloc(block, count > 0 ? count * size : size));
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
