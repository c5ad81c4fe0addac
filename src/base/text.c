#include "base/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"

const char *text_str(const Text *text) {
    return text->length > 0 ? text->data : "";
}

void text_clear(Text *text) {
    text->length = 0;
}

void text_finish(Text *text) {
    free(text->data);
    *text = (Text){0};
}

static char *room_for(Text *text, size_t size) {
    text->data = memory_reserve(text->data, &text->capacity, text->length + size + 1, 1);
    return text->data + text->length;
}

void text_add_bytes(Text *text, const char *bytes, size_t size) {
    memcpy(room_for(text, size), bytes, size);
    text->length += size;
    text->data[text->length] = '\0';
}

void text_add(Text *text, const char *string) {
    text_add_bytes(text, string, strlen(string));
}

void text_add_line(Text *text, const char *string) {
    text_add(text, string);
    text_add(text, "\n");
}

void text_set(Text *text, const char *string) {
    text_clear(text);
    text_add(text, string);
}

void text_add_formatted(Text *text, const char *format, va_list arguments) {
    va_list copy;
    va_copy(copy, arguments);
    const int size = vsnprintf(NULL, 0, format, copy);
    va_end(copy);
    if (size >= 0 &&
        vsnprintf(room_for(text, (size_t)size), (size_t)size + 1, format, arguments) == size) {
        text->length += (size_t)size;
    }
}

void(text_addf)(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_add_formatted(text, format, arguments);
    va_end(arguments);
}

enum { QUOTED_BYTES = 32 };

/* The phrases that have not been released, oldest first. */
static char **living;
static size_t living_count;
static size_t living_capacity;

const char *phrase_take(Text *text) {
    const char *string = text_str(text);
    living = memory_reserve(living, &living_capacity, living_count + 1, sizeof *living);
    living[living_count++] = text->data;
    *text = (Text){0};
    return string;
}

const char *(phrase)(const char *format, ...) {
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_add_formatted(&text, format, arguments);
    va_end(arguments);
    return phrase_take(&text);
}

char *phrase_of(const char *bytes, size_t size) {
    Text text = {0};
    text_add_bytes(&text, bytes, size);
    char *copy = text.data;
    phrase_take(&text);
    return copy;
}

size_t phrase_mark(void) {
    return living_count;
}

void phrase_release(size_t mark) {
    while (living_count > mark) {
        free(living[--living_count]);
    }
}

const char *digits(uint64_t number) {
    return phrase("%" PRIu64, number);
}

const char *escaped(const char *bytes, size_t size) {
    Text text = {0};
    for (size_t at = 0; at < size;) {
        const Rune rune = utf8_decode(bytes + at);
        if (utf8_is_control(rune.code) || at + rune.size > size) {
            text_addf(&text, "\\x%02X", (unsigned)(unsigned char)bytes[at++]);
        } else {
            text_add_bytes(&text, bytes + at, rune.size);
            at += rune.size;
        }
    }
    return phrase_take(&text);
}

const char *quoted_bytes(const char *bytes, size_t size) {
    return size > QUOTED_BYTES
               ? phrase("'%s...'", escaped(bytes, utf8_previous(bytes, QUOTED_BYTES + 1)))
               : phrase("'%s'", escaped(bytes, size));
}

const char *quoted(const char *string) {
    return quoted_bytes(string, strlen(string));
}

const char *squeezed(const char *string) {
    char *const start = phrase_of(string, strlen(string));
    char *out = start;
    for (Rune rune; *string != '\0'; string += rune.size) {
        rune = utf8_decode(string);
        for (size_t i = 0; i < rune.size && !utf8_is_space(rune.code); i++) {
            *out++ = string[i];
        }
        if (utf8_is_space(rune.code) && out > start && out[-1] != ' ') {
            *out++ = ' ';
        }
    }
    out[out > start && out[-1] == ' ' ? -1 : 0] = '\0';
    return start;
}

const char *joined(const char *const *items, size_t count, const char *gap, const char *last) {
    Text text = {0};
    while (count > 0 && *items[count - 1] == '\0') {
        count--;
    }
    for (size_t i = 0; i < count; i++) {
        if (*items[i] != '\0' && text.length > 0) {
            text_add(&text, i + 1 == count ? last : gap);
        }
        text_add(&text, items[i]);
    }
    return phrase_take(&text);
}

const char *paragraph_of(const char *const *sentences, size_t count) {
    Text text = {0};
    for (size_t i = 0; i < count; i++) {
        if (*sentences[i] != '\0' && text.length > 0 &&
            !utf8_is_wide_mark(
                utf8_decode(text.data + utf8_previous(text.data, text.length)).code)) {
            text_add(&text, " ");
        }
        text_add(&text, sentences[i]);
    }
    return phrase_take(&text);
}

const char *json_string(const char *string) {
    Text out = {0};
    for (; *string != '\0'; string++) {
        if ((unsigned char)*string < ' ') {
            text_addf(&out, "\\u%04X", (unsigned)*string);
        } else {
            text_addf(&out, *string == '"' || *string == '\\' ? "\\%c" : "%c", *string);
        }
    }
    return phrase("\"%s\"", phrase_take(&out));
}

const char *json_bool(bool value) {
    return value ? "true" : "false";
}

Bytes text_next_word(const char **string) {
    const char *word = *string + strspn(*string, " ,");
    const size_t size = strcspn(word, " ,");
    *string = word + size;
    return (Bytes){word, size};
}

const char *next_item(const char **list, const char *separators) {
    const char *item = phrase_of(*list, strcspn(*list, separators));
    *list += strlen(item);
    *list += strspn(*list, separators);
    return item;
}

const char *next_part(const char **string) {
    const size_t size = strcspn(*string, "/");
    const char *part = squeezed(phrase_of(*string, size));
    *string += size + ((*string)[size] == '/' ? 1 : 0);
    return part;
}

void respell(char *text, const char *from, const char *to) {
    while ((text = strstr(text, from)) != NULL) {
        memmove(text + strlen(to), text + strlen(from), strlen(text + strlen(from)) + 1);
        for (const char *letter = to; *letter != '\0'; letter++) {
            *text++ = *letter;
        }
    }
}
