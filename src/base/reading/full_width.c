#include "base/reading/full_width.h"

#include <string.h>

#include "base/phrase.h"
#include "base/utf8.h"

enum { WIDE_FIRST = 0xFF01, WIDE_LAST = 0xFF5E, WIDE_LEAD = 0xEF, PUNCTUATION_LEAD = 0xE3 };

/* The ASCII character that `code` stands for, or 0. */
static char narrow_form(uint32_t code) {
    if (code >= WIDE_FIRST && code <= WIDE_LAST) {
        return (char)(code - WIDE_FIRST + '!');
    }
    switch (code) {
    case 0x3001: /* 、 */
    case 0xFF64: /* ､ */
        return ',';
    case 0x300C: /* 「 */
    case 0x3010: /* 【 */
        return '[';
    case 0x300D: /* 」 */
    case 0x3011: /* 】 */
        return ']';
    default:
        return '\0';
    }
}

bool width_may_narrow(const char *at, const char *end) {
    const size_t size = (size_t)(end - at);
    return memchr(at, WIDE_LEAD, size) != NULL || memchr(at, PUNCTUATION_LEAD, size) != NULL;
}

char *width_narrow(char *at, const char *end) {
    char *out = at;
    while (at < end) {
        const Rune rune = utf8_decode(at);
        const char narrow = narrow_form(rune.code);
        if (narrow != '\0') {
            *out++ = narrow;
            at += rune.size;
        } else {
            *out++ = *at++;
        }
    }
    return out;
}

const char *narrowed(const char *string) {
    char *copy = phrase_of(string, strlen(string));
    *width_narrow(copy, copy + strlen(copy)) = '\0';
    return copy;
}
