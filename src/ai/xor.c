#include "ai/xor.h"

void xor_reduce(Tally *tally, const Rules *rules, Valuation valuation, uint64_t place,
                const uint64_t *piles, size_t count) {
    Tally totals = *tally;
    for (size_t i = 0; valuation == NULL && i < count; i++) {
        xor_add_pile(&totals, piles[i], piles[i]);
    }
    for (size_t i = 0; valuation != NULL && i < count; i++) {
        xor_add_pile(&totals, piles[i], valuation(rules, place + i, piles[i]));
    }
    *tally = totals;
}

void xor_stream(Tally *tally, const Rules *rules, Valuation valuation, const uint64_t *piles,
                size_t count) {
    if (valuation != NULL || tally->big < 2) {
        xor_reduce(tally, rules, valuation, tally->count, piles, count);
        return;
    }
    uint64_t sum = tally->sum;
#pragma GCC unroll 8
    for (size_t i = 0; i < count; i++) {
        sum ^= piles[i];
    }
    tally->sum = sum;
    tally->count += count;
}

size_t xor_choose(const Position *board, Valuation valuation, uint64_t excess) {
    const int bit = highest_bit(excess);
    for (size_t i = 0; i < board->count; i++) {
        const uint64_t pile = board->piles[i];
        if (has_bit(valuation != NULL ? valuation(&board->rules, i, pile) : pile, bit)) {
            return i;
        }
    }
    return NO_INDEX;
}
