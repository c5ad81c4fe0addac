/* Small helpers that the C library lacks. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define PRINTF_LIKE(at) __attribute__((format(printf, (at), (at) + 1)))
/* "%1$s" lets a translator change the order. It is POSIX, of which -Wpedantic knows nothing. */
#define WITH_NUMBERED_SLOTS(call) (__extension__(call))

static inline int min_int(int a, int b) {
    return a < b ? a : b;
}

static inline int max_int(int a, int b) {
    return a > b ? a : b;
}

/* The lower bound wins when the range is empty. */
static inline int clamp_int(int value, int low, int high) {
    return max_int(low, min_int(value, high));
}

static inline uint64_t min_u64(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static inline uint64_t max_u64(uint64_t a, uint64_t b) {
    return a > b ? a : b;
}

static inline size_t min_size(size_t a, size_t b) {
    return a < b ? a : b;
}

/* For qsort. */
static inline int compare_u64(const void *left, const void *right) {
    const uint64_t a = *(const uint64_t *)left;
    const uint64_t b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

/* Unlike isdigit, safe for any char and deaf to the locale. */
static inline bool is_digit(int c) {
    return c >= '0' && c <= '9';
}

/* The value of bit `bit`; 0 for the -1 that highest_bit gives for 0. */
static inline uint64_t bit_value(int bit) {
    return bit < 0 || bit > 63 ? 0 : UINT64_C(1) << bit;
}

static inline bool has_bit(uint64_t value, int bit) {
    return (value & bit_value(bit)) != 0;
}

/* The index of the highest set bit, or -1 for 0. */
static inline int highest_bit(uint64_t value) {
    return value == 0 ? -1 : 63 - __builtin_clzll(value);
}

static inline size_t count_bits(uint64_t value) {
    return (size_t)__builtin_popcountll(value);
}
