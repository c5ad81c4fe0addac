/* Strings: a Text, which grows and has an owner, and a phrase, which needs no freeing. */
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

/* One phrase can fill a slot in another: phrase("%s.", digits(n)). They last until the front end's
 * next turn. What must last longer is copied into a Text. */

const char *phrase(const char *format, ...) PRINTF_LIKE(1);
#define phrase(...) WITH_NUMBERED_SLOTS(phrase(__VA_ARGS__))
char *phrase_of(const char *bytes, size_t size);

/* Takes over the text, and leaves it empty. */
const char *phrase_take(Text *text);

/* A long loop frees, on each turn, the phrases made since it took its mark. */
size_t phrase_mark(void);
void phrase_release(size_t mark);

const char *digits(uint64_t number);

/* Text from outside, with its control characters and stray bytes written as \xNN. */
const char *escaped(const char *bytes, size_t size);

/* The same for a message: in quotes, and shortened. */
const char *quoted(const char *string);
const char *quoted_bytes(const char *bytes, size_t size);

/* Trimmed, with each run of spaces made one. */
const char *squeezed(const char *string);

/* `last` comes before the last item. Empty ones are left out. grammar.h has lists for a player. */
const char *joined(const char *const *items, size_t count, const char *gap, const char *last);

/* Whole sentences, any of which may be empty, as one paragraph. */
const char *paragraph_of(const char *const *sentences, size_t count);
#define PARAGRAPH(...)                                                                             \
    paragraph_of((const char *[]){__VA_ARGS__}, COUNT_OF(((const char *[]){__VA_ARGS__})))

/* Values as JSON writes them. `string` is UTF-8. */
const char *json_string(const char *string);
const char *json_bool(bool value);

/* Steps past the next word, which a space or a comma ends. Its size is 0 if there is none. */
Bytes text_next_word(const char **string);

/* Steps past the next item of a list and the separators after it, and returns that item. */
const char *next_item(const char **list, const char *separators);

/* The same up to the next '/', squeezed. A part may be empty. */
const char *next_part(const char **string);

/* Replaces every `from`, in place. `to` is no longer than `from`. */
void respell(char *text, const char *from, const char *to);
