#include "base/error.h"

#include <string.h>

#include "base/grammar.h"
#include "base/language.h"
#include "base/utf8.h"

bool(error_set)(Error *error, const char *format, ...) {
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
    return error != NULL &&
           error_set(error, "%s", with_label(escaped(place, strlen(place)), *error));
}

bool error_at_line(Error *error, size_t line) {
    return error_locate(error, phrase(_("line %zu"), line));
}

const char *error_why_unprintable(const char *string) {
    Rune rune;
    for (const char *at = string; *at != '\0'; at += rune.size) {
        rune = utf8_decode(at);
        if (utf8_is_control(rune.code)) {
            return phrase(rune.code == UTF8_INVALID ? _("%s is not UTF-8")
                                                    : _("%s holds a control character"),
                          quoted(string));
        }
    }
    return NULL;
}

bool error_unless_printable(const char *string, Error *error) {
    const char *fault = error_why_unprintable(string);
    return fault == NULL || error_set(error, _("%s; use printable text"), fault);
}
