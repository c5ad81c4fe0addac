/* cmocka, and the assertions that every suite uses. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <stdlib.h>
#include <string.h>

#include "base/error.h"

/* cmocka's own failures do not return either, but only this one tells the analyser so. */
#define FAIL(...)                                                                                  \
    do {                                                                                           \
        fail_msg(__VA_ARGS__);                                                                     \
        abort();                                                                                   \
    } while (0)

#define TEST(name) static void name(__attribute__((unused)) void **state)

/* How far a search goes: usually, and under `tests/run --setup all`. */
static inline uint64_t reach_of(uint64_t usual, uint64_t thorough) {
    return getenv("TESTS_THOROUGH") != NULL ? thorough : usual;
}

/* cmocka 2 deprecates assert_in_range, and cmocka 1 lacks what replaces it. */
#define assert_between(value, low, high)                                                           \
    check_between((intmax_t)(value), (intmax_t)(low), (intmax_t)(high), __FILE__, __LINE__)

static inline void check_between(intmax_t value, intmax_t low, intmax_t high, const char *file,
                                 int line) {
    if (value < low || value > high) {
        FAIL("%s:%d: %jd is not from %jd to %jd", file, line, value, low, high);
    }
}

static inline void assert_has(const char *text, const char *part) {
    if (strstr(text, part) == NULL) {
        FAIL("expected \"%s\" in:\n%s", part, text);
    }
}

static inline void assert_lacks(const char *text, const char *part) {
    if (strstr(text, part) != NULL) {
        FAIL("did not expect \"%s\" in:\n%s", part, text);
    }
}

static inline size_t count_in(const char *text, const char *part) {
    size_t count = 0;
    for (; (text = strstr(text, part)) != NULL; text += strlen(part)) {
        count++;
    }
    return count;
}
