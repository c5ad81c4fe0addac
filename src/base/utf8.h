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

/* Reads one character. Never looks past a NUL. */
Rune utf8_decode(const char *text);
size_t utf8_encode(uint32_t code, char out[UTF8_MAX_BYTES]);

/* The offset of the character that ends at `offset`. */
size_t utf8_previous(const char *text, size_t offset);

/* Characters that steer a terminal or reorder text instead of showing, and stray bytes. */
bool utf8_is_control(uint32_t code);

/* Tabs and spaces of every width, including no-break ones and a stray byte-order mark. */
bool utf8_is_space(uint32_t code);
