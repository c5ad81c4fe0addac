/* Single characters. All text inside the program is UTF-8, whatever the locale. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <unictype.h>
#include <unistr.h>
#include <uniwidth.h>

#define UTF8_INVALID UINT32_MAX
enum { UTF8_MAX_BYTES = 4 };

typedef struct {
    uint32_t code; /* UTF8_INVALID for a stray byte */
    size_t size;   /* at least 1 */
} Rune;

/* Reads one character, and never looks past a NUL. Inline, for a record of many moves. */
static inline Rune utf8_decode(const char *text) {
    ucs4_t code = (unsigned char)*text;
    const int size = code < 0x80 ? 1 : u8_strmbtouc(&code, (const uint8_t *)text);
    return size > 0 ? (Rune){code, (size_t)size} : (Rune){UTF8_INVALID, 1};
}

/* Returns its size, which is 0 for what is no character. */
static inline size_t utf8_encode(uint32_t code, char out[UTF8_MAX_BYTES]) {
    const int size = u8_uctomb((uint8_t *)out, code, UTF8_MAX_BYTES);
    return size > 0 ? (size_t)size : 0;
}

/* The offset of the character that ends at `offset`, or that `offset` cuts in two. */
static inline size_t utf8_previous(const char *text, size_t offset) {
    while (offset > 0 && ((unsigned char)text[--offset] & 0xC0U) == 0x80U) {
    }
    return offset;
}

/* Characters that steer a terminal or reorder text instead of showing, and stray bytes. */
static inline bool utf8_is_control(uint32_t code) {
    return code < 0x20 || (code >= 0x7F && code <= 0x9F) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069) || code == UTF8_INVALID;
}

/* Tabs and spaces of every width, including no-break ones and a stray byte-order mark. */
static inline bool utf8_is_space(uint32_t code) {
    return code == ' ' || code == '\t' || code == 0xA0 || (code >= 0x2000 && code <= 0x200B) ||
           code == 0x202F || code == 0x3000 || code == 0xFEFF;
}

/* Full-width punctuation, which brings its own space. */
static inline bool utf8_is_wide_mark(uint32_t code) {
    return uc_is_punct(code) && uc_width(code, "UTF-8") == 2 &&
           !uc_is_general_category(code, UC_SYMBOL);
}

/* A letter of Chinese or Japanese, which have no spaces between words. Korean has. */
static inline bool utf8_is_unspaced_letter(uint32_t code) {
    return uc_is_alpha(code) && uc_width(code, "UTF-8") == 2 &&
           !uc_is_script(code, uc_script_byname("Hangul"));
}
