/* All text inside the program is UTF-8, whatever the locale. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define UTF8_INVALID UINT32_MAX
enum { UTF8_MAX_BYTES = 4 };

typedef struct {
    uint32_t code; /* UTF8_INVALID for a stray byte */
    size_t size;   /* at least 1 */
} Rune;

Rune utf8_decode_wide(const char *text);

/* Reads one character, and never looks past a NUL. Inline, for a record of many moves. */
static inline Rune utf8_decode(const char *text) {
    return (unsigned char)*text < 0x80 ? (Rune){(uint32_t)*text, 1} : utf8_decode_wide(text);
}

size_t utf8_encode(uint32_t code, char out[UTF8_MAX_BYTES]);

/* The offset of the character that ends at `offset`. */
size_t utf8_previous(const char *text, size_t offset);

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
