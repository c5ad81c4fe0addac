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
void text_add_formatted(Text *text, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));
void text_set(Text *text, const char *string);

/* Replaces the text and returns false, so that a parser can `return text_fail(error, ...)`. An
 * `error` may be NULL, here and everywhere, where the cause is not wanted. */
bool text_fail(Text *error, const char *format, ...) PRINTF_LIKE(2);

/* Puts "PLACE: " before the message, and returns false. */
bool text_locate(Text *error, const char *place);

/* Adds text from outside with its control characters and stray bytes written as \xNN. */
void text_add_escaped(Text *text, const char *bytes, size_t size);

/* Refuses text with a control character, or that is not UTF-8. */
bool text_check_printable(const char *string, Text *error);

/* Adds `string` trimmed, with each run of spaces made one. */
void text_add_squeezed(Text *text, const char *string);

/* Adds `string` with the program's own typography ("misère", " · ") spelled in ASCII. Not by
 * iconv's //TRANSLIT, which under LANG=C gives '?', and would respell the players' names too. */
void text_add_unadorned(Text *text, const char *string);

/* Steps past the next word, which a space or a comma ends. Its size is 0 if there is none. */
Bytes text_next_word(const char **string);

/* The index of `word` among `words`, ignoring case, or -1. */
int word_index(const char *word, const char *const *words, size_t count);
