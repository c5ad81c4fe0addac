#include "base/error.h"

#include <string.h>

#include "base/utf8.h"

bool error_set(Error *error, const char *format, ...) {
    if (error != NULL) {
        Text message = {0};
        va_list arguments;
        va_start(arguments, format);
        text_add_formatted(&message, format, arguments);
        va_end(arguments);
        *error = phrase_take(&message);
    }
    return false;
}

bool error_locate(Error *error, const char *place) {
    return error != NULL && error_set(error, "%s: %s", escaped(place, strlen(place)), *error);
}

bool error_at_line(Error *error, size_t line) {
    return error_locate(error, phrase("line %zu", line));
}

const char *error_why_unprintable(const char *string) {
    for (Rune rune; *string != '\0'; string += rune.size) {
        rune = utf8_decode(string);
        if (utf8_is_control(rune.code)) {
            return rune.code == UTF8_INVALID ? "is not UTF-8" : "holds a control character";
        }
    }
    return NULL;
}

bool error_unless_printable(const char *string, Error *error) {
    const char *fault = error_why_unprintable(string);
    return fault == NULL || error_set(error, "%s %s; use printable text", quoted(string), fault);
}
