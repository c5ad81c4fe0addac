/* One whole number, in any of the ways people write it: 7, +7, 007, 7.0, 7e0, 0b111, 0x7. */
#pragma once

#include "base/error.h"

enum { NUMBER_MAX_LENGTH = 128 };

typedef enum {
    NUMBER_OK,
    NUMBER_WORD,
    NUMBER_NEGATIVE,
    NUMBER_FRACTION,
    NUMBER_TOO_LARGE,
    NUMBER_TOO_LONG,
    NUMBER_DOTTED, /* 1.000: one, or a thousand */
} NumberFault;

NumberFault number_parse(const char *token, size_t size, uint64_t largest, uint64_t *value);

/* Sets `error` to the token, the cause and the remedy. Returns false. */
bool number_explain(Error *error, NumberFault fault, const char *token, size_t size,
                    uint64_t largest);

/* Both of the above, for a whole string. */
bool number_read(const char *string, uint64_t largest, uint64_t *value, Error *error);
