#include "base/spacing.h"

#include <ctype.h>
#include <string.h>

#include "base/utf8.h"

static const char wide_closers[] = "。，、；：？！）」』】》";
static const char narrow_closers[] = ".,;:?!)]%”’…";
static const char openers[] = "（「『【《([“‘";

static bool is_among(const char *character, const char *marks) {
    const uint32_t code = utf8_decode(character).code;
    while (*marks != '\0' && utf8_decode(marks).code != code) {
        marks += utf8_decode(marks).size;
    }
    return *marks != '\0';
}

bool spacing_is_unspaced(const char *character) {
    const uint32_t code = utf8_decode(character).code;
    return (code >= 0x3001 && code <= 0x30FF) || (code >= 0x3400 && code <= 0x9FFF) ||
           (code >= 0xFF01 && code <= 0xFF9F) || (code >= 0x20000 && code <= 0x3FFFF);
}

bool spacing_ends_wide(const char *text, size_t size) {
    const char *last = text + utf8_previous(text, size);
    return spacing_is_unspaced(last) && is_among(last, wide_closers);
}

bool spacing_may_break(const char *text, size_t size) {
    const char *before = text + utf8_previous(text, size);
    const char *after = text + size;
    if (*after == ' ') {
        const char *next = after + strspn(after, " ");
        return !spacing_is_unspaced(next) || !is_among(next, wide_closers);
    }
    return (spacing_is_unspaced(before) || spacing_is_unspaced(after)) && *before != ' ' &&
           !is_among(before, openers) && !is_among(after, wide_closers) &&
           !is_among(after, narrow_closers);
}

static bool is_ideograph(const char *character) {
    return spacing_is_unspaced(character) && !is_among(character, wide_closers) &&
           !is_among(character, openers);
}

bool spacing_parts_scripts(const char *one, const char *other) {
    return (is_ideograph(one) && isalnum((unsigned char)*other)) ||
           (is_ideograph(other) && isalnum((unsigned char)*one));
}
