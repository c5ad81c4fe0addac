/* Whatever is accepted as a record must survive being written and read again. */
#include <string.h>

#include "fuzz.h"
#include "store/record.h"

static bool rewrite(const Text *record, Text *out) {
    Match match;
    Error error = NULL;
    const bool parsed = record_parse(&match, (Bytes){text_str(record), record->length}, &error);
    if (parsed) {
        record_add(out, &match);
        match_finish(&match);
    } else {
        insist_printable(error);
    }
    return parsed;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text texts[3] = {0};
    text_add_bytes(&texts[0], (const char *)data, size);
    if (rewrite(&texts[0], &texts[1])) {
        insist(rewrite(&texts[1], &texts[2]) &&
               strcmp(text_str(&texts[1]), text_str(&texts[2])) == 0);
    }
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        text_finish(&texts[i]);
    }
    phrase_release(0);
    return 0;
}
