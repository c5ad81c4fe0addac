#include "base/source.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/reading/full_width.h"
#include "base/reading/scan.h"
#include "base/utf8.h"

enum {
    CHUNK = 65536,
    RAW_CHUNK = CHUNK / 2, /* UTF-16 grows by half at most */
    BUFFER_SIZE = SOURCE_LOOKBACK + SOURCE_LOOKAHEAD + CHUNK + SCAN_OVERRUN,
    REPLACEMENT = 0xFFFD,
};

ptrdiff_t source_read_descriptor(void *context, char *buffer, size_t size) {
    ssize_t got = 0;
    do {
        got = read(*(const int *)context, buffer, size);
    } while (got < 0 && errno == EINTR);
    return got;
}

ptrdiff_t source_read_bytes(void *context, char *buffer, size_t size) {
    Bytes *bytes = context;
    size = min_size(size, bytes->size);
    memcpy(buffer, bytes->at, size);
    bytes->at += size;
    bytes->size -= size;
    return (ptrdiff_t)size;
}

void source_init(Source *source, SourceRead reader, void *context) {
    *source = (Source){.read = reader, .context = context};
    source->buffer = memory_resize(NULL, BUFFER_SIZE + RAW_CHUNK, 1);
    source->raw = (unsigned char *)source->buffer + BUFFER_SIZE;
    memset(source->buffer, 0, SOURCE_LOOKBACK + SCAN_OVERRUN);
    source->narrow_end = source->at = source->end = source->buffer + SOURCE_LOOKBACK;
}

void source_finish(Source *source) {
    free(source->buffer);
    *source = (Source){0};
}

static size_t read_some(Source *source, void *into, size_t size) {
    const ptrdiff_t got = source->read(source->context, into, size);
    source->error = got < 0 ? errno : 0;
    source->ended = got <= 0;
    return got > 0 ? (size_t)got : 0;
}

static void read_raw(Source *source) {
    source->raw_size +=
        read_some(source, source->raw + source->raw_size, RAW_CHUNK - source->raw_size);
}

static void drop_raw(Source *source, size_t size) {
    source->raw_size -= size;
    memmove(source->raw, source->raw + size, source->raw_size);
}

static uint32_t unit_at(const Source *source, size_t offset) {
    const size_t high = source->encoding == ENCODING_UTF16_LE ? 1 : 0;
    return (uint32_t)source->raw[offset + high] << 8 | source->raw[offset + 1 - high];
}

static void convert_utf16(Source *source) {
    size_t used = 0;
    while (used + 2 <= source->raw_size) {
        uint32_t code = unit_at(source, used);
        const bool paired = (code & 0xFC00U) == 0xD800U;
        if (paired && used + 4 > source->raw_size) {
            break;
        }
        used += 2;
        if (paired && (unit_at(source, used) & 0xFC00U) == 0xDC00U) {
            code = 0x10000U + ((code & 0x3FFU) << 10 | (unit_at(source, used) & 0x3FFU));
            used += 2;
        } else if ((code & 0xF800U) == 0xD800U) {
            code = REPLACEMENT;
        }
        source->end += utf8_encode(code, source->end);
    }
    drop_raw(source, used);
    if (source->ended && source->raw_size > 0) {
        source->end += utf8_encode(REPLACEMENT, source->end); /* cut off in mid-character */
    }
}

static void detect_encoding(Source *source) {
    const unsigned char *raw = source->raw;
    do {
        read_raw(source);
    } while (!source->ended && source->raw_size < 3 && raw[0] >= 0xEF);
    if (source->raw_size >= 2 && (raw[0] ^ raw[1]) == 1 && raw[0] >= 0xFE) {
        source->encoding = raw[0] == 0xFF ? ENCODING_UTF16_LE : ENCODING_UTF16_BE;
        drop_raw(source, 2);
        convert_utf16(source);
        return;
    }
    const size_t mark = source->raw_size >= 3 && memcmp(raw, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    source->encoding = ENCODING_UTF8;
    memcpy(source->end, raw + mark, source->raw_size - mark);
    source->end += source->raw_size - mark;
}

static void refill(Source *source) {
    const size_t kept = (size_t)(source->end - source->at) + SOURCE_LOOKBACK;
    memmove(source->buffer, source->at - SOURCE_LOOKBACK, kept);
    source->at = source->buffer + SOURCE_LOOKBACK;
    source->end = source->buffer + kept;
    if (source->encoding == ENCODING_UNKNOWN) {
        detect_encoding(source);
    } else if (source->encoding == ENCODING_UTF8) {
        source->end += read_some(source, source->end, CHUNK);
    } else {
        read_raw(source);
        convert_utf16(source);
    }
    memset(source->end, 0, SCAN_OVERRUN);
    source->narrow_end = source->at;
}

/* Checks only what is looked at, so the plain digits that the fast path takes cost nothing. */
static void narrow_ahead(Source *source, size_t size) {
    const size_t held = (size_t)(source->end - source->at);
    if (source->narrow_end >= source->at + min_size(size, held)) {
        return;
    }
    const char *from = source->narrow_end > source->at ? source->narrow_end : source->at;
    source->narrow_end = source->at + min_size(2 * size, held);
    if (width_may_narrow(from, source->narrow_end)) {
        source->end = width_narrow(source->buffer + (from - source->buffer), source->end);
        source->narrow_end = source->end;
        memset(source->end, 0, SCAN_OVERRUN);
    }
}

void source_look(Source *source, size_t size) {
    for (;; refill(source)) {
        if (source->narrows) {
            narrow_ahead(source, size);
        }
        const size_t held = (size_t)(source->end - source->at);
        if (source->ended || held >= size || memchr(source->at, '\n', held) != NULL) {
            return;
        }
    }
}

bool source_read_all(Source *source, size_t limit, Text *out) {
    for (source_look(source, 1); source->at < source->end; source_look(source, 1)) {
        text_add_bytes(out, source->at, (size_t)(source->end - source->at));
        source->at = source->end;
        if (out->length > limit) {
            return false;
        }
    }
    return true;
}
