#include "games/heap_splits.h"

#include "base/memory.h"
#include "base/util.h"

#include <stdlib.h>

enum {
    /* Marking this many splits for each possible value finds most of them, and a search the rest.
     */
    MARKED_PER_VALUE = 2,
    CHUNK = 128, /* splits that a search compares at once */
    CHUNK_WORK = 24,
    SPARSE_ONE_IN = 5, /* with more rare sizes than this, marking every split is quicker */
};

typedef struct RareSize {
    uint32_t size;
    uint32_t value;
} RareSize;

/* A search may read up to a chunk past the last split. */
void splits_init(Splits *splits, size_t most) {
    *splits = (Splits){.values = memory_new(most + 1 + CHUNK, sizeof(uint16_t)),
                       .reversed = memory_new(most + 1 + CHUNK, sizeof(uint16_t)),
                       .most = most};
}

void splits_finish(Splits *splits) {
    free(splits->values);
    free(splits->reversed);
    free(splits->rare);
}

static bool is_odd_in_mask(Sparseness sparse, size_t size, unsigned value) {
    return (size_t)__builtin_parity(value & sparse.mask) != (size & sparse.by_parity);
}

static void note_if_rare(Splits *splits, size_t size) {
    const uint16_t value = splits->values[size];
    if (splits->sparse.mask != 0 && size > 0 &&
        !is_odd_in_mask(splits->sparse, size + splits->sparse.shift, value)) {
        splits->rare = memory_reserve(splits->rare, &splits->rare_capacity, splits->rare_count + 1,
                                      sizeof(RareSize));
        splits->rare[splits->rare_count++] = (RareSize){(uint32_t)size, value};
    }
}

void splits_add(Splits *splits, uint16_t value) {
    splits->values[splits->count] = splits->reversed[splits->most - splits->count] = value;
    splits->all_bits |= value;
    note_if_rare(splits, splits->count++);
}

/* The Walsh-Hadamard transform. It turns a count of each number into, for each mask, how many more
 * of them have an even share of it than an odd one. */
static void weigh_masks(int32_t *counts, size_t size) {
    for (size_t bit = 1; bit < size; bit *= 2) {
        for (size_t i = 0; i < size; i++) {
            if ((i & bit) == 0) {
                const int32_t with = counts[i | bit];
                counts[i | bit] = counts[i] - with;
                counts[i] += with;
            }
        }
    }
}

/* A size's parity helps only where every split leaves stones of the same parity. */
void splits_choose_mask(Splits *splits, unsigned parities) {
    if (parities == 0) {
        return;
    }
    const unsigned shift = parities == 2 ? 1 : 0;
    const size_t masks = (size_t)bit_value(highest_bit(splits->all_bits | 1) + 2);
    int32_t *leads = memory_new(masks, sizeof *leads);
    for (size_t size = 0; size < splits->count; size++) {
        leads[2 * (size_t)splits->values[size] + (size + shift) % 2]++;
    }
    weigh_masks(leads, masks);
    unsigned best = 0;
    for (unsigned mask = 2; mask < masks; mask += parities == 3 ? 2 : 1) {
        best = leads[mask] < leads[best] ? mask : best;
    }
    const size_t rare = (size_t)((int32_t)splits->count + leads[best]) / 2;
    free(leads);
    splits->sparse =
        (Sparseness){rare * SPARSE_ONE_IN <= splits->count ? best / 2 : 0, best % 2, shift};
    splits->rare_count = 0;
    for (size_t size = 0; size < splits->count; size++) {
        note_if_rare(splits, size);
    }
}

static size_t count_rare_below(const Splits *splits, size_t size) {
    size_t low = 0;
    for (size_t high = splits->rare_count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (splits->rare[middle].size < size) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static size_t count_splits(size_t stones) {
    return stones > 0 ? (stones - 1) / 2 : 0;
}

/* Those nearest the middle, where both parts have the values that large heaps have. */
static size_t count_marked(const Splits *splits, size_t stones) {
    const size_t some = MARKED_PER_VALUE * ((size_t)splits->all_bits + 1);
    return splits->sparse.mask != 0 ? min_size(count_splits(stones), some) : count_splits(stones);
}

void splits_mark(Splits *splits, size_t stones, bool *reached) {
    const uint16_t *values = splits->values;
    const uint16_t *others = splits->reversed + splits->most - stones;
    const RareSize *rare = splits->rare;
    const size_t rare_count = count_rare_below(splits, stones);
    const bool had_zero = reached[0];
#pragma GCC unroll 4
    for (size_t i = 0; i < rare_count; i++) {
        reached[rare[i].value ^ others[rare[i].size]] = true;
    }
    if (stones % 2 == 0) { /* a rare size may have met itself, so 0 is left to the search */
        reached[0] = had_zero;
    }
    const size_t last = count_splits(stones);
#pragma GCC unroll 4
    for (size_t part = last + 1 - count_marked(splits, stones); part <= last; part++) {
        reached[values[part] ^ others[part]] = true;
    }
    splits->work += rare_count + count_marked(splits, stones);
}

static bool needs_rare_part(const Splits *splits, size_t stones, unsigned value) {
    return splits->sparse.mask != 0 && is_odd_in_mask(splits->sparse, stones, value);
}

/* A loop of fixed length with no way out, so that compilers give it to the vector unit. */
static bool chunk_has(const uint16_t *lefts, const uint16_t *rights, uint16_t value) {
    uint16_t found = 0;
#pragma GCC unroll 16
    for (size_t i = 0; i < CHUNK; i++) {
        found |= (uint16_t)(lefts[i] ^ rights[i]) == value ? UINT16_MAX : 0;
    }
    return found != 0;
}

/* The start of the first chunk of splits that has the value, or else a part past the last. */
static size_t find_chunk(const Splits *splits, size_t stones, size_t part, unsigned value) {
    const uint16_t *others = splits->reversed + splits->most - stones;
    const size_t last = count_splits(stones);
    while (part <= last && !chunk_has(splits->values + part, others + part, (uint16_t)value)) {
        part += CHUNK;
    }
    return part;
}

static size_t find_one_by_one(const Splits *splits, size_t stones, size_t part, unsigned value) {
    for (; part <= count_splits(stones); part++) {
        if ((unsigned)(splits->values[part] ^ splits->values[stones - part]) == value) {
            return part;
        }
    }
    return 0;
}

bool splits_reach_unmarked(Splits *splits, size_t stones, unsigned value) {
    if (count_marked(splits, stones) == count_splits(stones) ||
        needs_rare_part(splits, stones, value)) {
        return false;
    }
    const size_t part = find_chunk(splits, stones, 1, value);
    splits->work += (part / CHUNK + 1) * CHUNK_WORK;
    return part + CHUNK <= count_splits(stones) || find_one_by_one(splits, stones, part, value) > 0;
}

size_t splits_find(const Splits *splits, size_t stones, size_t from, unsigned value) {
    if (!needs_rare_part(splits, stones, value)) {
        return find_one_by_one(splits, stones, find_chunk(splits, stones, from, value), value);
    }
    size_t least = 0;
    for (size_t i = count_rare_below(splits, stones); i-- > 0;) {
        const RareSize rare = splits->rare[i];
        const size_t part = min_size(rare.size, stones - rare.size);
        if (part >= from && (least == 0 || part < least) &&
            (rare.value ^ splits->values[stones - rare.size]) == value) {
            least = part;
        }
    }
    return least;
}
