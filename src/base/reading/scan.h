/* Plain decimal digits at speed. This is where `judge` spends its time. */
#pragma once

#include <string.h>

#include "base/util.h"

/* Bytes that may be read beyond the last digit. */
enum { SCAN_OVERRUN = 8 };

#define EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

/* The first byte is the lowest on any machine. Compilers make this a single load. */
static inline uint64_t scan_load(const unsigned char *at) {
    return (uint64_t)at[0] | (uint64_t)at[1] << 8 | (uint64_t)at[2] << 16 | (uint64_t)at[3] << 24 |
           (uint64_t)at[4] << 32 | (uint64_t)at[5] << 40 | (uint64_t)at[6] << 48 |
           (uint64_t)at[7] << 56;
}

static inline bool scan_is_ascii(const char *bytes, size_t size) {
    uint64_t bits = 0;
    size_t at = 0;
#pragma GCC unroll 8
    for (uint64_t word = 0; at + sizeof word <= size; at += sizeof word) {
        memcpy(&word, bytes + at, sizeof word);
        bits |= word;
    }
    for (; at < size; at++) {
        bits |= (unsigned char)bytes[at];
    }
    return (bits & EACH_BYTE(0x80)) == 0;
}

/* `lanes` is eight bytes with '0' taken out of each. */
static inline bool scan_all_digits(uint64_t lanes) {
    return ((lanes | (lanes + EACH_BYTE(0x76))) & EACH_BYTE(0x80)) == 0;
}

/* Eight digits in one step: neighbours join into pairs, then fours, then the whole. */
static inline uint64_t scan_join(uint64_t lanes) {
    lanes = (lanes * 10 + (lanes >> 8)) & UINT64_C(0x00FF00FF00FF00FF);
    lanes = (lanes * 100 + (lanes >> 16)) & UINT64_C(0x0000FFFF0000FFFF);
    return (lanes * 10000 + (lanes >> 32)) & UINT32_MAX;
}

/* Reads whole blocks of eight digits, two at most, and returns the byte after them. */
static inline const unsigned char *scan_blocks(const unsigned char *at, uint64_t *value) {
    const uint64_t first = scan_load(at) ^ EACH_BYTE('0');
    if (!scan_all_digits(first)) {
        return at;
    }
    const uint64_t second = scan_load(at + 8) ^ EACH_BYTE('0');
    *value = scan_join(first);
    if (!scan_all_digits(second)) {
        return at + 8;
    }
    *value = *value * 100000000 + scan_join(second);
    return at + 16;
}

/* Reads on, digit by digit, and returns the first byte that is none. */
static inline const unsigned char *scan_rest(const unsigned char *at, uint64_t *value) {
#pragma GCC unroll 4
    for (uint64_t digit = 0; (digit = *at - (uint64_t)'0') <= 9; at++) {
        *value = *value * 10 + digit;
    }
    return at;
}

/* Whether `size` digits are sure to have fitted in 64 bits. */
static inline bool scan_fits(const unsigned char *at, size_t size) {
    static const char largest[] = "18446744073709551615";
    const size_t most = sizeof largest - 1;
    return size < most || (size == most && memcmp(at, largest, most) <= 0);
}
