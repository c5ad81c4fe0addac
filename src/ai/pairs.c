#include "ai/pairs.h"

#include <stdlib.h>

#include "ai/analysis.h"
#include "base/memory.h"

static int compare_values(const void *left, const void *right) {
    const uint64_t a = *(const uint64_t *)left;
    const uint64_t b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

void pairs_init(Pairs *pairs, const Position *position) {
    *pairs = (Pairs){.values = memory_new(position->count, sizeof(uint64_t))};
    for (size_t i = 0; i < position->count; i++) {
        if (position->piles[i] != 0) {
            pairs->values[pairs->count++] = position->piles[i];
            pairs->total += position->piles[i];
        }
    }
    qsort(pairs->values, pairs->count, sizeof(uint64_t), compare_values);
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

/* `waiting` is a hash table of the places, counted from 1, that last had each worth. */
size_t *pairs_find_twins(const Position *board) {
    const size_t buckets = 2 * board->count + 1;
    size_t *waiting = memory_new(buckets, sizeof *waiting);
    size_t *twins = memory_new(board->count, sizeof *twins);
    for (size_t i = 0; i < board->count; i++) {
        const uint64_t worth = analysis_worth_at(board, i);
        size_t at = (size_t)(random_mix(worth, 0) % buckets);
        while (waiting[at] != 0 && analysis_worth_at(board, waiting[at] - 1) != worth) {
            at = (at + 1) % buckets;
        }
        twins[i] = NO_INDEX;
        if (worth > 0 && waiting[at] != 0 && twins[waiting[at] - 1] == NO_INDEX) {
            twins[i] = waiting[at] - 1;
            twins[twins[i]] = i;
        }
        waiting[at] = i + 1;
    }
    free(waiting);
    return twins;
}
