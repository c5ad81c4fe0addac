#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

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

Bytes text_next_word(const char **string) {
    const char *word = *string + strspn(*string, " ,");
    const size_t size = strcspn(word, " ,");
    *string = word + size;
    return (Bytes){word, size};
}
