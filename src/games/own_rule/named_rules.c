/* The rules that have names, and those of them that take only a few lines. */
#include "base/language.h"
#include "games/heap_table.h"
#include "games/moves.h"
#include "games/own_rule/own_rule.h"

/* Each size tries every smaller prime, so this many take about as long as a million of the others.
 */
enum { PRIMES_UP_TO = 200000 };

static uint64_t take_nothing(const Rules *rules, uint64_t heap, uint64_t from) {
    (void)rules, (void)heap;
    return from == 0 ? 0 : NO_TAKE;
}

static bool leaves_unequal(const Rules *rules, uint64_t take, uint64_t smaller, uint64_t larger) {
    (void)rules, (void)take;
    return smaller < larger;
}

static uint64_t least_square(const Rules *rules, uint64_t heap, uint64_t from) {
    (void)rules, (void)heap;
    if (from > TABLE_MOST_SIZE) {
        return NO_TAKE;
    }
    uint64_t root = 0; /* the largest whose square is too small */
    for (int bit = highest_bit(from) / 2; bit >= 0; bit--) {
        const uint64_t larger = root + bit_value(bit);
        root = larger * larger < from ? larger : root;
    }
    return (root + 1) * (root + 1);
}

static uint64_t least_prime(const Rules *rules, uint64_t heap, uint64_t from) {
    static bool has_factor[PRIMES_UP_TO + 1];
    (void)rules, (void)heap;
    for (size_t factor = 2; !has_factor[0] && factor * factor <= PRIMES_UP_TO; factor++) {
        for (size_t at = factor * factor; !has_factor[factor] && at <= PRIMES_UP_TO; at += factor) {
            has_factor[at] = true;
        }
    }
    has_factor[0] = has_factor[1] = true;
    while (from <= PRIMES_UP_TO && has_factor[from]) {
        from++;
    }
    return from <= PRIMES_UP_TO ? from : NO_TAKE;
}

static uint64_t least_of_half(const Rules *rules, uint64_t heap, uint64_t from) {
    (void)rules;
    return max_u64(from, 1) <= heap / 2 ? max_u64(from, 1) : NO_TAKE;
}

/* An even size is worth its half, and an odd one what its half is worth. */
static uint64_t value_of_half(const Rules *rules, uint64_t heap) {
    (void)rules;
    while (heap % 2 == 1) {
        heap /= 2;
    }
    return heap / 2;
}

/* The sizes of a value are 2v, 4v + 1, 8v + 3 and so on, of which a move can reach one at most. */
static Move half_to_value(const Rules *rules, uint64_t heap, Move from, uint64_t value) {
    const uint64_t least = heap - heap / 2;
    uint64_t size = value <= heap / 2 ? 2 * value : heap;
    while (size < least) {
        size = 2 * size + 1;
    }
    (void)rules;
    return size < heap && heap - size >= from.amount ? move_taking(from.place, heap - size)
                                                     : NO_MOVE;
}

static const HeapRule grundy_rule = {take_nothing, leaves_unequal,
                                     .regular_up_to = TABLE_MOST_SIZE};
static const HeapRule squares_rule = {least_square, .is_take_set = true,
                                      .regular_up_to = TABLE_MOST_SIZE};
static const HeapRule primes_rule = {least_prime, .is_take_set = true,
                                     .regular_up_to = PRIMES_UP_TO};
static const HeapRule half_rule = {least_of_half, .value = value_of_half,
                                   .move_to_value = half_to_value};

const NamedRule named_rules[] = {
    {"grundy", N_("split unevenly"),
     N_("You must split one heap into two heaps of different sizes."), .rule = &grundy_rule},
    {"lasker", N_("take or split"),
     N_("You may take any number of stones from one heap. Or you may split one heap into two "
        "heaps, taking nothing."),
     .rule = &lasker_rule},
    {"dawson", .code = "0.137"},
    {"squares", N_("take a square"),
     N_("You may take a square number of stones from one heap: 1, 4, 9, 16 and so on."),
     .rule = &squares_rule},
    {"primes", N_("take a prime"),
     N_("You may take a prime number of stones from one heap: 2, 3, 5, 7, 11 and so on."),
     .rule = &primes_rule},
    {"divisors", N_("take a divisor"),
     N_("You may take any number of stones that divides a heap exactly, but never the whole heap."),
     .rule = &divisors_rule},
    {"half", N_("take up to half"), N_("You may take up to half of the stones in one heap."),
     .rule = &half_rule},
};
const size_t named_rule_count = COUNT_OF(named_rules);
