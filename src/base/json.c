#include "base/json.h"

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
