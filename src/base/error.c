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

bool error_unless_printable(const char *string, Error *error) {
    for (const char *at = string; *at != '\0';) {
        if (*at >= ' ' && *at <= '~') { /* nearly all of a long record */
            at++;
            continue;
        }
        const Rune rune = utf8_decode(at);
        if (utf8_is_control(rune.code)) {
            return error_set(error,
                             rune.code == UTF8_INVALID
                                 ? "%s is not UTF-8; use printable text"
                                 : "%s holds a control character; use printable text",
                             quoted(string));
        }
        at += rune.size;
    }
    return true;
}
