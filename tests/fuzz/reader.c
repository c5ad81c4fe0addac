/* The reader must give the same result whether its input comes whole or a byte at a time. */
#include <string.h>

#include "base/reading/reader.h"
#include "fuzz.h"

static ptrdiff_t read_one_byte(void *context, char *buffer, size_t size) {
    return source_read_bytes(context, buffer, min_size(size, 1));
}

static void transcribe(Text *out, Bytes bytes, SourceRead read) {
    Reader reader;
    reader_init(&reader, read, &bytes, UINT64_MAX);
    uint64_t values[16];
    size_t count = 0;
    Token token = TOKEN_OPEN;
    while (token != TOKEN_ERROR && (token != TOKEN_END || reader_next_example(&reader))) {
        token = reader_next(&reader, values, COUNT_OF(values), &count);
        for (size_t i = 0; token == TOKEN_NUMBERS && i < count; i++) {
            text_addf(out, "%s ", digits(values[i]));
        }
        text_add(out, token == TOKEN_OPEN ? "[" : token == TOKEN_CLOSE ? "]" : "");
    }
    if (token == TOKEN_ERROR) {
        insist_printable(reader.error);
        text_addf(out, "line %s: %s", digits(reader.line), reader.error);
    }
    reader_finish(&reader);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text whole = {0};
    Text dripped = {0};
    transcribe(&whole, (Bytes){(const char *)data, size}, source_read_bytes);
    transcribe(&dripped, (Bytes){(const char *)data, size}, read_one_byte);
    insist(strcmp(text_str(&whole), text_str(&dripped)) == 0);
    text_finish(&whole);
    text_finish(&dripped);
    phrase_release(0);
    return 0;
}
