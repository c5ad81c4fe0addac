#include "base/factors.h"

#include "base/interrupt.h"
#include "base/util.h"

#include <stdlib.h>

enum { TRIED_BELOW = 256 };

static uint64_t add_mod(uint64_t a, uint64_t b, uint64_t modulus) {
    return a >= modulus - b ? a - (modulus - b) : a + b;
}

/* By doubling where the product might not fit, since C has no wider type. */
static uint64_t multiply_mod(uint64_t a, uint64_t b, uint64_t modulus) {
    if (modulus <= UINT32_MAX) {
        return a * b % modulus;
    }
    uint64_t product = 0;
    for (; b > 0; b /= 2, a = add_mod(a, a, modulus)) {
        product = add_mod(product, b % 2 * a, modulus);
    }
    return product;
}

static uint64_t power_mod(uint64_t base, uint64_t exponent, uint64_t modulus) {
    uint64_t power = 1;
    for (; exponent > 0; exponent /= 2, base = multiply_mod(base, base, modulus)) {
        power = exponent % 2 == 1 ? multiply_mod(power, base, modulus) : power;
    }
    return power;
}

/* Miller and Rabin's test, which these bases make certain below 2^64. The number has no small
 * factor. */
static bool is_prime(uint64_t number) {
    static const uint64_t bases[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
    const int twos = __builtin_ctzll(number - 1);
    bool passes = true;
    for (size_t i = 0; passes && i < COUNT_OF(bases); i++) {
        uint64_t power = power_mod(bases[i], (number - 1) >> twos, number);
        passes = power == 1;
        for (int squarings = 0; !passes && squarings < twos; squarings++) {
            passes = power == number - 1;
            power = multiply_mod(power, power, number);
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

/* Pollard's rho: a walk that meets itself modulo a factor long before it does modulo the whole. */
static uint64_t split_composite(uint64_t number) {
    uint64_t factor = number;
    for (uint64_t shift = 1; factor == number; shift++) {
        uint64_t mark = 0;
        uint64_t walker = 0;
        factor = 1;
        for (uint64_t steps = 1; factor == 1; steps++) {
            interrupt_check();
            mark = count_bits(steps) == 1 ? walker : mark;
            walker = add_mod(multiply_mod(walker, walker, number), shift, number);
            factor = common_divisor(number, max_u64(mark, walker) - min_u64(mark, walker));
        }
    }
    return factor;
}

static uint64_t find_prime_factor(uint64_t number) {
    for (uint64_t factor = 2; factor < TRIED_BELOW; factor++) {
        if (number % factor == 0) {
            return factor;
        }
    }
    while (!is_prime(number)) {
        number = split_composite(number);
    }
    return number;
}

void factors_list_divisors(NumberList *divisors, uint64_t number) {
    divisors->count = 0;
    list_push(divisors, 1);
    while (number > 1) {
        const uint64_t prime = find_prime_factor(number);
        const size_t without = divisors->count;
        for (; number % prime == 0; number /= prime) {
            for (size_t i = 0; i < without; i++) {
                list_push(divisors, divisors->values[divisors->count - without] * prime);
            }
        }
    }
    qsort(divisors->values, divisors->count, sizeof(uint64_t), compare_u64);
}
