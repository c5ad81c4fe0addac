#include "ai/pairs.h"

#include <stdlib.h>

#include "ai/analysis.h"
#include "base/lookup.h"
#include "base/memory.h"

void pairs_init(Pairs *pairs, const Position *position) {
    *pairs = (Pairs){.values = memory_new(position->count, sizeof(uint64_t))};
    for (size_t i = 0; i < position->count; i++) {
        if (position->piles[i] != 0) {
            pairs->values[pairs->count++] = position->piles[i];
            pairs->total += position->piles[i];
        }
    }
    qsort(pairs->values, pairs->count, sizeof(uint64_t), compare_u64);
    for (size_t i = 0; i < pairs->count; i++) {
        if (i + 1 < pairs->count && pairs->values[i] == pairs->values[i + 1]) {
            i++;
        } else {
            pairs->unpaired++;
        }
    }
}

void pairs_finish(Pairs *pairs) {
    free(pairs->values);
    *pairs = (Pairs){0};
}

static size_t count_up_to(const Pairs *pairs, uint64_t value) {
    size_t low = 0;
    size_t high = pairs->count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (pairs->values[middle] <= value) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

size_t pairs_copies(const Pairs *pairs, uint64_t value) {
    return value == 0 ? 0 : count_up_to(pairs, value) - count_up_to(pairs, value - 1);
}

static size_t toggled(const Pairs *pairs, size_t unpaired, uint64_t value) {
    if (value == 0) {
        return unpaired;
    }
    return pairs_copies(pairs, value) % 2 == 1 ? unpaired - 1 : unpaired + 1;
}

size_t pairs_unpaired_after(const Pairs *pairs, uint64_t from, uint64_t to) {
    return toggled(pairs, toggled(pairs, pairs->unpaired, from), to);
}

static size_t *find_equals(const Position *board, bool by_worth) {
    HashMap latest = {0}; /* place with each value */
    size_t *twins = memory_new(board->count, sizeof *twins);
    for (size_t i = 0; i < board->count; i++) {
        const uint64_t value = by_worth ? analysis_worth_at(board, i) : board->piles[i];
        size_t earlier = 0;
        twins[i] = NO_INDEX;
        if (value > 0 && hash_map_get(&latest, value, &earlier) && twins[earlier] == NO_INDEX) {
            twins[i] = earlier;
            twins[earlier] = i;
        }
        hash_map_set(&latest, value, i);
    }
    hash_map_finish(&latest);
    return twins;
}

size_t *pairs_find_twins(const Position *board) {
    return find_equals(board, true);
}

size_t *pairs_find_same_sizes(const Position *board) {
    return find_equals(board, false);
}
