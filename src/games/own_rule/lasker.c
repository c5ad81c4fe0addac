/* Lasker's Nim: take any number, or split a heap in two. */
#include "games/heap_game.h"
#include "games/moves.h"

/* The low two bits of a part decide whether it fits, and any four candidates have each pair of
 * them. Twice that allows for those that turn out to be too small. */
enum { CANDIDATES = 8 };

static uint64_t least_take(const Rules *rules, uint64_t heap, uint64_t from) {
    (void)rules, (void)heap;
    return from;
}

static bool may_leave(const Rules *rules, uint64_t take, uint64_t smaller, uint64_t larger) {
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

static uint64_t value_of(const Rules *rules, uint64_t heap) {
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

static Move move_to_value(const Rules *rules, uint64_t heap, Move from, uint64_t value) {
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
const HeapRule lasker_rule = {least_take,
                              may_leave,
                              .splits_take_nothing = true,
                              .value = value_of,
                              .move_to_value = move_to_value,
                              .largest = UINT64_MAX - 1};
