#include "state/rules.h"

const char *const game_names[GAME_COUNT] = {[GAME_NIM] = "nim", [GAME_CHALKBOARD] = "chalkboard"};

void tally_add(Tally *tally, const Rules *rules, const uint64_t *values, size_t count) {
    /* Local copies stay in registers: `judge` sends every number through this loop. */
    const Rules fixed = *rules;
    Tally totals = *tally;
    for (size_t i = 0; i < count; i++) {
        const uint64_t worth = rules_worth(&fixed, values[i]);
        totals.filled += values[i] != 0 ? 1 : 0;
        totals.big += worth > 1 ? 1 : 0;
        totals.sum ^= worth;
    }
    totals.count += count;
    *tally = totals;
}

void tally_remove(Tally *tally, const Rules *rules, uint64_t value) {
    Tally part = {0};
    tally_add(&part, rules, &value, 1);
    tally->count -= part.count;
    tally->filled -= part.filled;
    tally->big -= part.big;
    tally->sum ^= part.sum;
}
