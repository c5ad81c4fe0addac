#include "base/phrase.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"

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

const char *phrase(const char *format, ...) {
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_add_formatted(&text, format, arguments);
    va_end(arguments);
    return phrase_take(&text);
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

const char *counted(uint64_t count, const char *noun) {
    return phrase("%s %s%s", digits(count), noun, count == 1 ? "" : "s");
}

const char *quoted_bytes(const char *bytes, size_t size) {
    const bool shortened = size > QUOTED_BYTES;
    Text escaped = {0};
    text_add_escaped(&escaped, bytes, shortened ? utf8_previous(bytes, QUOTED_BYTES + 1) : size);
    return phrase("'%s%s'", phrase_take(&escaped), shortened ? "..." : "");
}

const char *quoted(const char *string) {
    return quoted_bytes(string, strlen(string));
}

const char *squeezed(const char *string) {
    Text text = {0};
    text_add_squeezed(&text, string);
    return phrase_take(&text);
}

const char *joined(const char *const *items, size_t count, const char *gap, const char *last) {
    Text text = {0};
    for (size_t i = 0; i < count; i++) {
        if (*items[i] != '\0' && text.length > 0) {
            text_add(&text, i + 1 == count ? last : gap);
        }
        text_add(&text, items[i]);
    }
    return phrase_take(&text);
}
