/* Take a number that divides the heap and is less than it. */
#include <stdlib.h>

#include "base/long_work.h"
#include "base/reading/number_list.h"
#include "base/util.h"
#include "games/own_rule/named_rules.h"

/* The divisors of any 64-bit number. */

enum { TRIED_BELOW = 256, STEPS_PER_GCD = 64 };

/* Sums and products modulo an odd number, in Montgomery's form: each residue is kept times 2^64,
 * and then a product needs no division. */
typedef struct {
    uint64_t modulus;
    uint64_t inverse; /* of that, modulo 2^64 */
    uint64_t one;
} Ring;

static Ring ring_of(uint64_t odd) {
    uint64_t inverse = odd;
    while (inverse * odd != 1) { /* each turn doubles the bits that are right */
        inverse *= 2 - odd * inverse;
    }
    return (Ring){odd, inverse, -odd % odd};
}

static uint64_t add(const Ring *ring, uint64_t a, uint64_t b) {
    return a >= ring->modulus - b ? a - (ring->modulus - b) : a + b;
}

/* By halves, since C has no wider type. */
static inline uint64_t high_product(uint64_t a, uint64_t b) {
    const uint64_t low = (a & UINT32_MAX) * (b & UINT32_MAX);
    const uint64_t one = (a >> 32) * (b & UINT32_MAX) + (low >> 32);
    const uint64_t other = (a & UINT32_MAX) * (b >> 32) + (one & UINT32_MAX);
    return (a >> 32) * (b >> 32) + (one >> 32) + (other >> 32);
}

static inline uint64_t multiply(const Ring *ring, uint64_t a, uint64_t b) {
    const uint64_t high = high_product(a, b);
    const uint64_t excess = high_product(a * b * ring->inverse, ring->modulus);
    return high - excess + (high < excess ? ring->modulus : 0);
}

static uint64_t power_of(const Ring *ring, uint64_t number, uint64_t exponent) {
    uint64_t base = 0;
    for (; number > 0; number--) {
        base = add(ring, base, ring->one);
    }
    uint64_t power = ring->one;
    for (; exponent > 0; exponent /= 2, base = multiply(ring, base, base)) {
        power = exponent % 2 == 1 ? multiply(ring, power, base) : power;
    }
    return power;
}

/* Miller and Rabin's test, which these bases make certain below 2^64. The number has no small
 * factor. */
static bool is_prime(uint64_t number) {
    static const uint64_t bases[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
    const Ring ring = ring_of(number);
    const int twos = __builtin_ctzll(number - 1);
    bool passes = true;
    for (size_t i = 0; passes && i < COUNT_OF(bases); i++) {
        uint64_t power = power_of(&ring, bases[i], (number - 1) >> twos);
        passes = power == ring.one;
        for (int squarings = 0; !passes && squarings < twos; squarings++) {
            passes = power == number - ring.one;
            power = multiply(&ring, power, power);
        }
    }
    return passes;
}

static uint64_t common_divisor(uint64_t a, uint64_t b) {
    while (b != 0) {
        const uint64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

/* Pollard's rho: a walk that meets itself modulo a factor long before it does modulo the whole. The
 * distances of a long walk are multiplied up, so that one division tests many. If that catches all
 * the factors at once, the next walk tests each. */
static uint64_t split_composite(uint64_t number) {
    const Ring ring = ring_of(number);
    uint64_t factor = number;
    for (uint64_t shift = 1; factor == number; shift++) {
        uint64_t mark = 0;
        uint64_t walker = 0;
        uint64_t product = 1;
        factor = 1;
        for (uint64_t steps = 1; factor == 1; steps++) {
            mark = (steps & (steps - 1)) == 0 ? walker : mark;
            walker = add(&ring, multiply(&ring, walker, walker), shift);
            product = multiply(&ring, product, max_u64(mark, walker) - min_u64(mark, walker));
            factor = shift > 1 || steps % STEPS_PER_GCD == 0 ? common_divisor(number, product) : 1;
        }
    }
    return factor;
}

/* It has none below `*tried`, which goes up as they are tried. */
static uint64_t find_prime_factor(uint64_t number, uint64_t *tried) {
    for (; *tried < TRIED_BELOW; *tried += *tried == 2 ? 1 : 2) {
        if (number % *tried == 0) {
            return *tried;
        }
    }
    while (!is_prime(number)) {
        interrupt_check();
        number = split_composite(number);
    }
    return number;
}

/* Replaces the list by all of them, rising. The number must not be 0. */
static void list_divisors(NumberList *divisors, uint64_t number) {
    divisors->count = 0;
    list_push(divisors, 1);
    for (uint64_t tried = 2; number > 1;) {
        const uint64_t prime = find_prime_factor(number, &tried);
        const size_t without = divisors->count;
        for (; number % prime == 0; number /= prime) {
            for (size_t i = 0; i < without; i++) {
                list_push(divisors, divisors->values[divisors->count - without] * prime);
            }
        }
    }
    qsort(divisors->values, divisors->count, sizeof(uint64_t), compare_u64);
}

/* The divisors of the latest heap are kept, since its moves are asked for one after another. */
static uint64_t least_take(const Rules *rules, uint64_t heap, uint64_t from) {
    static NumberList divisors;
    (void)rules;
    if (from <= 1 || from >= heap) {
        return from <= 1 && heap > 1 ? 1 : NO_TAKE;
    }
    if (divisors.count == 0 || divisors.values[divisors.count - 1] != heap) {
        list_divisors(&divisors, heap);
    }
    size_t low = 0;
    for (size_t high = divisors.count - 1; low < high;) {
        const size_t middle = (low + high) / 2;
        if (divisors.values[middle] < from) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return divisors.values[low] < heap ? divisors.values[low] : NO_TAKE;
}

/* How many times 2 goes into it. */
static uint64_t value_of(const Rules *rules, uint64_t heap) {
    (void)rules;
    return heap > 0 ? (uint64_t)__builtin_ctzll(heap) : 0;
}

const HeapRule divisors_rule = {least_take, .value = value_of};
