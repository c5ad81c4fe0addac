/* A growing string. */
#pragma once

#include <stdarg.h>

#include "base/util.h"

/* Starts as {0}. */
typedef struct {
    char *data;
    size_t length;
    size_t capacity;
} Text;

typedef struct {
    const char *at;
    size_t size;
} Bytes;

const char *text_str(const Text *text);
void text_clear(Text *text);
void text_finish(Text *text);
void text_add(Text *text, const char *string);
void text_add_bytes(Text *text, const char *bytes, size_t size);
void text_addf(Text *text, const char *format, ...) PRINTF_LIKE(2);
#define text_addf(...) WITH_NUMBERED_SLOTS(text_addf(__VA_ARGS__))
/* With a line end. */
void text_add_line(Text *text, const char *string);
void text_add_formatted(Text *text, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));
void text_set(Text *text, const char *string);

/* Steps past the next word, which a space or a comma ends. Its size is 0 if there is none. */
Bytes text_next_word(const char **string);
