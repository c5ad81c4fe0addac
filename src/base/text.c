#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { USUAL_PHRASE = 40 }; /* a longer one is formatted twice */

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

void text_set(Text *text, const char *string) {
    text_clear(text);
    text_add(text, string);
}

void text_add_formatted(Text *text, const char *format, va_list arguments) {
    va_list copy;
    va_copy(copy, arguments);
    char *room = room_for(text, USUAL_PHRASE);
    const int size = vsnprintf(room, USUAL_PHRASE + 1, format, copy);
    va_end(copy);
    if (size > 0 &&
        (size <= USUAL_PHRASE ||
         vsnprintf(room_for(text, (size_t)size), (size_t)size + 1, format, arguments) == size)) {
        text->length += (size_t)size;
    }
}

void text_addf(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_add_formatted(text, format, arguments);
    va_end(arguments);
}

/* Not strspn, whose pages in libc would add to the memory of every start. */
Bytes text_next_word(const char **string) {
    const char *word = *string;
    while (*word == ' ' || *word == ',') {
        word++;
    }
    size_t size = 0;
    while (word[size] != '\0' && word[size] != ' ' && word[size] != ',') {
        size++;
    }
    *string = word + size;
    return (Bytes){word, size};
}
