#include "support/mex.h"

#include "base/memory.h"

uint8_t *mex_table(const TakeSet *takes, size_t count) {
    uint8_t *values = memory_new(count, 1);
    size_t seen_at[TAKES_MOST + 1] = {0};
    for (size_t size = 1; size < count; size++) {
        uint8_t value = 0;
        for (size_t i = 0; i < takes->count && takes->amounts[i] <= size; i++) {
            seen_at[values[size - takes->amounts[i]]] = size;
        }
        while (seen_at[value] == size) {
            value++;
        }
        values[size] = value;
    }
    return values;
}
