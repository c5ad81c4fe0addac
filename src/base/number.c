#include "base/number.h"

#include <string.h>

#include "base/language.h"
#include "base/letters.h"

enum { EXPONENT_CAP = 1000 };

/* A decimal as its digits and a power of ten, so that nothing is ever rounded. */
typedef struct {
    char digits[NUMBER_MAX_LENGTH];
    size_t count;
    int exponent;
} Decimal;

/* strtoull would let spaces, signs and a second prefix through. */
static NumberFault parse_digits(const char *at, const char *end, unsigned base, uint64_t *value) {
    bool too_large = false;
    for (*value = 0; at < end; at++) {
        const int letter = *at | ' '; /* in lower case */
        const unsigned digit = is_digit(*at)   ? (unsigned)(*at - '0')
                               : letter >= 'a' ? (unsigned)(letter - 'a' + 10)
                                               : base;
        if (digit >= base) {
            return NUMBER_WORD;
        }
        too_large = too_large || __builtin_mul_overflow(*value, base, value) ||
                    __builtin_add_overflow(*value, digit, value);
    }
    return too_large ? NUMBER_TOO_LARGE : NUMBER_OK;
}

static bool parse_exponent(const char *at, const char *end, int *exponent) {
    const bool negative = at < end && *at == '-';
    if (at < end && (*at == '-' || *at == '+')) {
        at++;
    }
    uint64_t size = 0;
    const NumberFault fault = parse_digits(at, end, 10, &size);
    const int capped = fault == NUMBER_OK ? (int)min_u64(size, EXPONENT_CAP) : EXPONENT_CAP;
    *exponent += negative ? -capped : capped;
    return at < end && fault != NUMBER_WORD;
}

static bool split_decimal(const char *at, const char *end, Decimal *decimal) {
    bool after_point = false;
    for (; at < end && (is_digit(*at) || (*at == '.' && !after_point)); at++) {
        if (*at == '.') {
            after_point = true;
        } else {
            decimal->digits[decimal->count++] = *at;
            decimal->exponent -= after_point ? 1 : 0;
        }
    }
    /* "1." is refused: it more often numbers a list than belongs to one. */
    if (decimal->count == 0 || at[-1] == '.') {
        return false;
    }
    return at == end ||
           ((*at == 'e' || *at == 'E') && parse_exponent(at + 1, end, &decimal->exponent));
}

static NumberFault parse_decimal(const char *at, const char *end, uint64_t *value) {
    Decimal decimal = {0};
    if (!split_decimal(at, end, &decimal)) {
        return NUMBER_WORD;
    }
    for (; decimal.exponent < 0 && decimal.count > 0; decimal.exponent++) {
        if (decimal.digits[--decimal.count] != '0') {
            return NUMBER_FRACTION;
        }
    }
    const ptrdiff_t size = end - at;
    if (size >= 5 && size <= 7 && at[0] != '0' && memcmp(end - 4, ".000", 4) == 0) {
        return NUMBER_DOTTED;
    }
    const NumberFault fault =
        parse_digits(decimal.digits, decimal.digits + decimal.count, 10, value);
    for (; fault == NUMBER_OK && decimal.exponent > 0; decimal.exponent--) {
        if (*value > UINT64_MAX / 10) {
            return NUMBER_TOO_LARGE;
        }
        *value *= 10;
    }
    return fault;
}

static NumberFault parse_unsigned(const char *at, const char *end, uint64_t *value) {
    if (end - at > 2 && at[0] == '0' && (at[1] == 'x' || at[1] == 'X')) {
        return parse_digits(at + 2, end, 16, value);
    }
    if (end - at > 2 && at[0] == '0' && (at[1] == 'b' || at[1] == 'B')) {
        return parse_digits(at + 2, end, 2, value);
    }
    return parse_decimal(at, end, value);
}

static size_t minus_size(const char *token, size_t size) {
    static const char typeset_minus[] = "\xE2\x88\x92";
    if (size > 3 && memcmp(token, typeset_minus, 3) == 0) {
        return 3;
    }
    return size > 0 && token[0] == '-' ? 1 : 0;
}

NumberFault number_parse(const char *token, size_t size, uint64_t largest, uint64_t *value) {
    if (size > NUMBER_MAX_LENGTH) {
        return NUMBER_TOO_LONG;
    }
    const size_t minus = minus_size(token, size);
    const size_t sign = size > 0 && token[0] == '+' ? 1 : minus;
    const NumberFault fault = parse_unsigned(token + sign, token + size, value);
    if (minus > 0 && fault != NUMBER_WORD) {
        return NUMBER_NEGATIVE;
    }
    return fault == NUMBER_OK && *value > largest ? NUMBER_TOO_LARGE : fault;
}

bool number_explain(Error *error, NumberFault fault, const char *token, size_t size,
                    uint64_t largest) {
    const char *shown = quoted_bytes(token, size);
    switch (fault) {
    case NUMBER_NEGATIVE:
        return error_set(error, _("%s is negative; use whole numbers from 0 up"), shown);
    case NUMBER_FRACTION:
        return error_set(error, _("%s is a fraction; use whole numbers"), shown);
    case NUMBER_TOO_LARGE:
        return error_set(error, _("%1$s is too large; the limit is %2$s"), shown, digits(largest));
    case NUMBER_TOO_LONG:
        return error_set(error, _("%s is too long to be a number"), shown);
    case NUMBER_DOTTED:
        return error_set(
            error, _("%s may be a decimal or be grouped in thousands; write it without the point"),
            shown);
    default:
        return error_set(error, _("%s is not a number; use whole numbers such as 3"), shown);
    }
}

bool number_read(const char *string, uint64_t largest, uint64_t *value, Error *error) {
    string = narrowed(string);
    const size_t size = strlen(string);
    const NumberFault fault = number_parse(string, size, largest, value);
    return fault == NUMBER_OK || number_explain(error, fault, string, size, largest);
}
