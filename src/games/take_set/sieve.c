/* A plane has a byte for each recent size, with a bit for each of eight values. ORing a plane at
 * each amount's distance gives the values that a whole block of sizes can reach, where a plain loop
 * would look at every amount for every size. */
#include "games/take_set/sieve.h"

#include <stdlib.h>
#include <string.h>

#include "base/interrupt.h"
#include "base/long_work.h"
#include "base/memory.h"

enum { BLOCK = 64, WORDS = BLOCK / 8, PLANE_VALUES = 8, MOST_PLANES = TAKES_MOST / 8 + 1 };
enum { ROUGH_PLANES = 1 };
enum { FIRST_CHECK = 4096, LAST_CHECK = SIEVE_LIMIT + BLOCK, SHORT_PERIOD = 12 };

enum { KEPT_BYTES = 128 << 20 }; /* of tables beside the one in use */

typedef struct Sieve {
    size_t most_planes; /* values beyond theirs are all given as the next */
    const TakeSet *takes;
    size_t ring; /* a plane's length, a power of two; its first block is repeated after it */
    uint8_t *planes[MOST_PLANES];
    uint8_t *values;
    size_t count;
    size_t capacity;
    size_t next_check;
    Period period;
    struct Sieve *older; /* the one that was used before it */
} Sieve;

static Sieve *latest;

static void free_sieve(Sieve *sieve) {
    for (size_t plane = 0; plane < MOST_PLANES; plane++) {
        free(sieve->planes[plane]);
    }
    free(sieve->values);
    free(sieve);
}

static size_t bytes_of(const Sieve *sieve) {
    size_t bytes = sizeof *sieve + sieve->capacity;
    for (size_t plane = 0; plane < MOST_PLANES && sieve->planes[plane] != NULL; plane++) {
        bytes += sieve->ring;
    }
    return bytes;
}

static void forget_oldest(void) {
    size_t bytes = 0;
    for (Sieve **link = &latest; *link != NULL;) {
        Sieve *sieve = *link;
        bytes += bytes_of(sieve);
        if (bytes > KEPT_BYTES) {
            *link = sieve->older;
            free_sieve(sieve);
        } else {
            link = &sieve->older;
        }
    }
}

/* Good until the next call. */
static Sieve *sieve_for(const TakeSet *takes, size_t most_planes) {
    Sieve **link = &latest;
    while (*link != NULL && ((*link)->most_planes != most_planes || (*link)->takes != takes)) {
        link = &(*link)->older;
    }
    Sieve *sieve = *link;
    if (sieve != NULL) {
        *link = sieve->older;
    } else {
        forget_oldest();
        sieve = memory_new(1, sizeof *sieve);
        *sieve = (Sieve){most_planes, takes,
                         .ring = (size_t)bit_value(highest_bit(takes_largest(takes) + BLOCK) + 1),
                         .next_check = FIRST_CHECK};
    }
    sieve->older = latest;
    return latest = sieve;
}

static void store_block(const Sieve *sieve, uint8_t *plane, const uint8_t bits[BLOCK]) {
    const size_t at = sieve->count & (sieve->ring - 1);
    memcpy(plane + at, bits, BLOCK);
    memcpy(plane + (at == 0 ? sieve->ring : at), bits, BLOCK);
}

/* Sizes below 0 wrap to a part of the ring that is still blank. */
static void gather(const Sieve *sieve, const uint8_t *plane, uint8_t reached[BLOCK]) {
    const TakeSet *takes = sieve->takes;
    uint64_t words[WORDS] = {0};
    for (size_t i = 0; i < takes->count && takes->amounts[i] < sieve->count + BLOCK; i++) {
        const uint8_t *from = plane + ((sieve->count - takes->amounts[i]) & (sieve->ring - 1));
#pragma GCC unroll 8
        for (size_t word = 0; word < WORDS; word++) {
            uint64_t bytes = 0;
            memcpy(&bytes, from + word * sizeof bytes, sizeof bytes);
            words[word] |= bytes;
        }
    }
    memcpy(reached, words, BLOCK);
}

/* Each open size takes the lowest bit that it cannot reach. Amounts shorter than a block pass that
 * bit on to the sizes that follow in it. */
static void choose_bits(const TakeSet *takes, uint8_t reached[BLOCK], const uint8_t open[BLOCK],
                        uint8_t bits[BLOCK]) {
    if (takes->amounts[0] >= BLOCK) {
        for (size_t i = 0; i < BLOCK; i++) {
            bits[i] = (uint8_t)(~reached[i] & (reached[i] + 1) & open[i]);
        }
        return;
    }
    for (size_t i = 0; i < BLOCK; i++) {
        const uint8_t bit = bits[i] = (uint8_t)(~reached[i] & (reached[i] + 1) & open[i]);
        for (size_t near = 0; bit != 0 && near < takes->count && i + takes->amounts[near] < BLOCK;
             near++) {
            reached[i + takes->amounts[near]] |= bit;
        }
    }
}

/* Adds what this plane says of each open size's value. Returns whether any is still open. */
static bool sift(Sieve *sieve, size_t index, uint8_t open[BLOCK], uint8_t values[BLOCK]) {
    uint8_t reached[BLOCK];
    uint8_t bits[BLOCK];
    uint8_t any_open = 0;
    if (sieve->planes[index] == NULL) {
        sieve->planes[index] = memory_new(sieve->ring + BLOCK, 1);
    }
    gather(sieve, sieve->planes[index], reached);
    choose_bits(sieve->takes, reached, open, bits);
    store_block(sieve, sieve->planes[index], bits);
    for (size_t i = 0; i < BLOCK; i++) {
        const uint8_t bit = bits[i];
        open[i] = bit == 0 ? open[i] : 0;
        any_open |= open[i];
        values[i] += (uint8_t)((open[i] & PLANE_VALUES) | ((bit & 0xF0) != 0 ? 4 : 0) |
                               ((bit & 0xCC) != 0 ? 2 : 0) | ((bit & 0xAA) != 0 ? 1 : 0));
    }
    return any_open != 0;
}

static void add_block(Sieve *sieve) {
    static const uint8_t blank[BLOCK];
    uint8_t open[BLOCK];
    uint8_t values[BLOCK] = {0};
    memset(open, UINT8_MAX, BLOCK);
    for (size_t plane = 0; plane < MOST_PLANES && sieve->planes[plane] != NULL; plane++) {
        store_block(sieve, sieve->planes[plane], blank);
    }
    for (size_t plane = 0; plane < sieve->most_planes && sift(sieve, plane, open, values);) {
        plane++;
    }
    memcpy(sieve->values + sieve->count, values, BLOCK);
    sieve->count += BLOCK;
}

/* A run as long as the largest amount decides all that follows it. So if the last such run has
 * come before, the values repeat for ever, and its nearest recurrence gives the least period. */
static Period prove_period(const Sieve *sieve) {
    const size_t run = (size_t)takes_largest(sieve->takes);
    const uint8_t *values = sieve->values;
    const uint8_t *end = values + sieve->count;
    if (sieve->count <= run) {
        return (Period){0};
    }
    const uint8_t *first = memmem(values, sieve->count - 1, end - run, run);
    if (first == NULL) {
        return (Period){0};
    }
    const uint8_t *second = memmem(first + 1, (size_t)(end - first) - 1, end - run, run);
    Period period = {(uint64_t)(second - first), (uint64_t)(first - values)};
    while (period.from > 0 && values[period.from - 1] == values[period.from - 1 + period.length]) {
        period.from--;
    }
    return period;
}

/* A period is looked for each time that the table has grown fourfold, and at its limit. */
static void extend(Sieve *sieve, uint64_t heap) {
    LongWork work = {.through = THROUGH_SIZES};
    while (sieve->count <= heap && sieve->count < LAST_CHECK && sieve->period.length == 0) {
        sieve->values = memory_reserve(sieve->values, &sieve->capacity, sieve->next_check, 1);
        while (sieve->count <= heap && sieve->count < sieve->next_check) {
            interrupt_check();
            long_work_note(&work, sieve->count, min_u64(heap, SIEVE_LIMIT));
            add_block(sieve);
        }
        if (sieve->count == sieve->next_check) {
            sieve->period = prove_period(sieve);
            sieve->next_check = min_size(4 * sieve->count, LAST_CHECK);
        }
    }
    long_work_end(&work);
}

static uint64_t look_up(const TakeSet *takes, size_t most_planes, uint64_t heap) {
    const bool is_latest =
        latest != NULL && latest->takes == takes && latest->most_planes == most_planes;
    Sieve *sieve = is_latest ? latest : sieve_for(takes, most_planes);
    if (heap >= sieve->count && sieve->period.length == 0) {
        extend(sieve, heap);
    }
    return sieve->values[heap < sieve->count ? heap : period_reduce(sieve->period, heap)];
}

uint64_t sieve_value(const TakeSet *takes, uint64_t heap) {
    return look_up(takes, MOST_PLANES, heap);
}

uint64_t sieve_rough_value(const TakeSet *takes, uint64_t heap) {
    return look_up(takes, ROUGH_PLANES, heap);
}

static Period period_up_to(const TakeSet *takes, size_t most_planes, uint64_t heap) {
    Sieve *sieve = sieve_for(takes, most_planes);
    extend(sieve, heap);
    return sieve->period;
}

/* Where the values repeat the rough ones do too, so a set with no period is told quickly. */
Period sieve_period(const TakeSet *takes) {
    const bool may_repeat = period_up_to(takes, ROUGH_PLANES, LAST_CHECK).length > 0;
    return may_repeat ? period_up_to(takes, MOST_PLANES, LAST_CHECK) : (Period){0};
}

static bool lost_sizes_repeat(const TakeSet *takes, Period period, uint64_t every) {
    for (uint64_t size = 0; size < period.from + period.length; size++) {
        if ((sieve_value(takes, size) == 0) != (sieve_value(takes, size + every) == 0)) {
            return false;
        }
    }
    return true;
}

/* It goes by the first check alone, so that a hint does not depend on what was asked before. */
uint64_t sieve_short_pattern(const TakeSet *takes) {
    const Period period = period_up_to(takes, MOST_PLANES, FIRST_CHECK - 1);
    if (period.length == 0 || period.from + period.length + takes_largest(takes) > FIRST_CHECK) {
        return 0;
    }
    for (uint64_t every = 1; every <= SHORT_PERIOD; every++) {
        if (lost_sizes_repeat(takes, period, every)) {
            return every;
        }
    }
    return 0;
}
