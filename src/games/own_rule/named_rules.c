#include "games/own_rule/named_rules.h"

#include "base/language.h"
#include "games/heap_table.h"
#include "games/moves.h"

/* Lasker's Nim: take any number, or split a heap in two. */

/* The low two bits of a part decide whether it fits, and any four candidates have each pair of
 * them. Twice that allows for those that turn out to be too small. */
enum { CANDIDATES = 8 };

static uint64_t take_any(const Rules *rules, uint64_t heap, uint64_t from) {
    (void)rules, (void)heap;
    return from;
}

static bool takes_or_splits(const Rules *rules, uint64_t take, uint64_t smaller, uint64_t larger) {
    (void)rules, (void)larger;
    return take == 0 || smaller == 0;
}

/* Nim's values, with 3 and 4 swapped, 7 and 8, and so on. So it also gives the size of a value. */
static uint64_t swapped(uint64_t number) {
    if (number % 4 == 3) {
        return number + 1;
    }
    return number % 4 == 0 && number > 0 ? number - 1 : number;
}

static uint64_t lasker_value(const Rules *rules, uint64_t heap) {
    (void)rules;
    return swapped(heap);
}

/* The least choice from `bits` that, with `shared`, comes to `least` or more; or else all of them.
 */
static uint64_t choose_bits(uint64_t bits, uint64_t shared, uint64_t least) {
    uint64_t chosen = bits;
    for (int bit = highest_bit(bits); bit >= 0; bit--) {
        const uint64_t without = chosen & ~bit_value(bit);
        chosen = (shared | without) >= least ? without : chosen;
    }
    return chosen;
}

static bool is_split_to(uint64_t heap, uint64_t part, uint64_t value) {
    return part <= heap / 2 && (swapped(part) ^ swapped(heap - part)) == value;
}

/* Two values add up to their XOR and twice the bits that they share. A value is within 1 of its
 * size, so the sum is one of five, and each of those settles the shared bits. Returns the least
 * smaller part from `from` on, or the heap's own size. */
static uint64_t find_split(uint64_t heap, uint64_t from, uint64_t value) {
    uint64_t least = heap / 2 >= from && is_split_to(heap, heap / 2, value) ? heap / 2 : heap;
    for (uint64_t slack = 0; slack < 5; slack++) {
        const uint64_t shared = (heap + slack - 2 - value) / 2;
        uint64_t own = choose_bits(value, shared, from - 1);
        for (int i = 0; i < CANDIDATES; i++, own = (own - value) & value) {
            const uint64_t part = swapped(shared | own);
            least = part >= from && part < least && is_split_to(heap, part, value) ? part : least;
        }
    }
    return least;
}

static Move lasker_to_value(const Rules *rules, uint64_t heap, Move from, uint64_t value) {
    (void)rules;
    if (from.detail == 0 && value < UINT64_MAX && swapped(value) < heap &&
        heap - swapped(value) >= from.amount) {
        return move_taking(from.place, heap - swapped(value));
    }
    const uint64_t part =
        find_split(heap, max_u64(from.detail + min_u64(from.amount, 1), 1), value);
    return part < heap ? (Move){from.place, 0, part} : NO_MOVE;
}

/* The value of the very largest size would need 65 bits. */
static const HeapRule lasker_rule = {take_any,
                                     takes_or_splits,
                                     .splits_take_nothing = true,
                                     .value = lasker_value,
                                     .move_to_value = lasker_to_value,
                                     .largest = UINT64_MAX - 1};

/* Grundy's game, and taking a square, a prime or up to half. */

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
