#include "base/source.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"
#include "base/reading/full_width.h"
#include "base/reading/scan.h"

enum {
    CHUNK = 65536,
    RAW_CHUNK = CHUNK / 2, /* UTF-16 grows by half at most */
    BUFFER_SIZE = SOURCE_LOOKBACK + SOURCE_LOOKAHEAD + CHUNK + SCAN_OVERRUN,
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
    if (source->converter != NULL) {
        (void)iconv_close(source->converter);
    }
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

/* A character that is broken, or cut off by the end, becomes one that no number holds. */
static void convert_utf16(Source *source) {
    char *unread = (char *)source->raw;
    size_t left = source->raw_size;
    size_t room = CHUNK;
    while (iconv(source->converter, &unread, &left, &source->end, &room) == (size_t)-1 &&
           (errno == EILSEQ || (errno == EINVAL && source->ended))) {
        source->end = stpcpy(source->end, "\uFFFD");
        unread += min_size(left, 2);
        left -= min_size(left, 2);
    }
    drop_raw(source, source->raw_size - left);
}

static void begin_utf16(Source *source, const char *encoding) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1) {
        source->error = errno;
        source->ended = true;
        return;
    }
    source->converter = converter;
    drop_raw(source, 2);
    convert_utf16(source);
}

static void detect_encoding(Source *source) {
    const unsigned char *raw = source->raw;
    do {
        read_raw(source);
    } while (!source->ended && source->raw_size < 3 && raw[0] >= 0xEF);
    if (source->raw_size >= 2 && (raw[0] ^ raw[1]) == 1 && raw[0] >= 0xFE) {
        begin_utf16(source, raw[0] == 0xFF ? "UTF-16LE" : "UTF-16BE");
        return;
    }
    const size_t mark = source->raw_size >= 3 && memcmp(raw, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    memcpy(source->end, raw + mark, source->raw_size - mark);
    source->end += source->raw_size - mark;
}

static void refill(Source *source) {
    const size_t kept = (size_t)(source->end - source->at) + SOURCE_LOOKBACK;
    memmove(source->buffer, source->at - SOURCE_LOOKBACK, kept);
    source->at = source->buffer + SOURCE_LOOKBACK;
    source->end = source->buffer + kept;
    if (!source->begun) {
        source->begun = true;
        detect_encoding(source);
    } else if (source->converter == NULL) {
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
