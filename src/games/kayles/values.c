/* The Grundy values of rows: worked out for short ones, and by their proved period for the rest. */
#include "games/kayles/kayles.h"

/* Enough to prove the period, and for what moves can reach to repeat with it too. */
enum { SHORT_ROWS = 192 };

static struct {
    uint8_t values[SHORT_ROWS];
    uint32_t reached[SHORT_ROWS]; /* a bit for each value */
    Period period;
} table;

/* A period p from size n on holds for ever once it holds for sizes n to 2n + p + 2. */
static Period prove_period(void) {
    for (uint64_t length = 1; length < SHORT_ROWS; length++) {
        uint64_t from = SHORT_ROWS - length;
        while (from > 0 && table.values[from - 1] == table.values[from - 1 + length]) {
            from--;
        }
        if (2 * from + 2 * length + 2 < SHORT_ROWS) {
            return (Period){length, from};
        }
    }
    return (Period){0};
}

Period kayles_period(void) {
    if (table.period.length > 0) {
        return table.period;
    }
    for (size_t row = 1; row < SHORT_ROWS; row++) {
        for (size_t knocked = 1; knocked <= min_size(row, 2); knocked++) {
            for (size_t left = 0; 2 * left <= row - knocked; left++) {
                table.reached[row] |= 1U
                                      << (table.values[left] ^ table.values[row - knocked - left]);
            }
        }
        table.values[row] = (uint8_t)__builtin_ctz(~table.reached[row]);
    }
    return table.period = prove_period();
}

static size_t short_row_like(uint64_t row) {
    const uint64_t length = kayles_period().length;
    return (size_t)period_reduce((Period){length, SHORT_ROWS - length}, row);
}

uint64_t kayles_value(uint64_t row) {
    return table.values[short_row_like(row)];
}

bool kayles_reaches(uint64_t row, uint64_t value) {
    return value < 32 && has_bit(table.reached[short_row_like(row)], (int)value);
}
