/* Take a number that divides the heap and is less than it. */
#include "base/factors.h"
#include "games/heap_game.h"

/* The divisors of the latest heap are kept, since its moves are asked for one after another. */
static uint64_t least_take(const Rules *rules, uint64_t heap, uint64_t from) {
    static NumberList divisors;
    (void)rules;
    if (from <= 1 || from >= heap) {
        return from <= 1 && heap > 1 ? 1 : NO_TAKE;
    }
    if (divisors.count == 0 || divisors.values[divisors.count - 1] != heap) {
        factors_list_divisors(&divisors, heap);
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
