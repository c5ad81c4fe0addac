#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/phrase.h"
#include "base/utf8.h"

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

bool text_fail(Text *error, const char *format, ...) {
    /* Built apart, so that the old message may be one of the arguments. */
    Text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_add_formatted(&message, format, arguments);
    va_end(arguments);
    text_finish(error != NULL ? error : &message);
    if (error != NULL) {
        *error = message;
    }
    return false;
}

bool text_locate(Text *error, const char *place) {
    Text escaped = {0};
    text_add_escaped(&escaped, place, strlen(place));
    return text_fail(error, "%s: %s", phrase_take(&escaped), error != NULL ? text_str(error) : "");
}

void text_add_escaped(Text *text, const char *bytes, size_t size) {
    for (size_t at = 0; at < size;) {
        char next[UTF8_MAX_BYTES + 1] = {0};
        memcpy(next, bytes + at, min_size(size - at, UTF8_MAX_BYTES));
        const Rune rune = utf8_decode(next);
        if (utf8_is_control(rune.code)) {
            text_addf(text, "\\x%02X", (unsigned)(unsigned char)bytes[at++]);
        } else {
            text_add_bytes(text, next, rune.size);
            at += rune.size;
        }
    }
}

/* Passes over visible ASCII without decoding it, which matters to a record of many moves. */
static const char *skip_graphic(const char *at) {
    while (*at > ' ' && *at <= '~') {
        at++;
    }
    return at;
}

bool text_check_printable(const char *string, Text *error) {
    for (const char *at = string; *at != '\0';) {
        at = skip_graphic(at);
        if (*at == '\0') {
            break;
        }
        const Rune rune = utf8_decode(at);
        if (utf8_is_control(rune.code)) {
            return text_fail(error, "%s %s; use printable text", quoted(string),
                             rune.code == UTF8_INVALID ? "is not UTF-8"
                                                       : "holds a control character");
        }
        at += rune.size;
    }
    return true;
}

void text_add_squeezed(Text *text, const char *string) {
    char *const start = room_for(text, strlen(string));
    char *out = start;
    bool spaced = false;
    while (*string != '\0') {
        const size_t graphic = (size_t)(skip_graphic(string) - string);
        /* A run of visible ASCII is copied as if it were one character. */
        const Rune rune = graphic > 0 ? (Rune){'x', graphic} : utf8_decode(string);
        if (utf8_is_space(rune.code)) {
            spaced = out > start;
        } else {
            if (spaced) {
                *out++ = ' ';
            }
            out = (char *)memcpy(out, string, rune.size) + rune.size;
            spaced = false;
        }
        string += rune.size;
    }
    *out = '\0';
    text->length += (size_t)(out - start);
}

void text_add_unadorned(Text *text, const char *string) {
    /* Matched with their context, so that the accents in a player's name are left alone. */
    static const char *const spellings[][2] = {{"isère", "isere"}, {" · ", " - "}};
    while (*string != '\0') {
        size_t i = 0;
        while (i < COUNT_OF(spellings) &&
               strncmp(string, spellings[i][0], strlen(spellings[i][0])) != 0) {
            i++;
        }
        if (i < COUNT_OF(spellings)) {
            text_add(text, spellings[i][1]);
            string += strlen(spellings[i][0]);
        } else {
            text_add_bytes(text, string++, 1);
        }
    }
}

Bytes text_next_word(const char **string) {
    const char *word = *string + strspn(*string, " ,");
    *string = word + strcspn(word, " ,");
    return (Bytes){word, (size_t)(*string - word)};
}

int word_index(const char *word, const char *const *words, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (words[i] != NULL && strcasecmp(word, words[i]) == 0) {
            return (int)i;
        }
    }
    return -1;
}
