#include "base/source.h"

#include <errno.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/language.h"
#include "base/letters.h"
#include "base/memory.h"

enum {
    CHUNK = 65536,
    DECODED_CHUNK = CHUNK * 3 / 2, /* UTF-16 grows by half at most */
    BUFFER_SIZE = SOURCE_LOOKBACK + SOURCE_LOOKAHEAD + DECODED_CHUNK + SOURCE_OVERRUN,
    LONGEST_MARK = 4,
};

static const char utf8[] = "UTF-8";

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
    source->buffer = memory_resize(NULL, BUFFER_SIZE + CHUNK, 1);
    source->raw = source->buffer + BUFFER_SIZE;
    memset(source->buffer, 0, SOURCE_LOOKBACK + SOURCE_OVERRUN);
    source->at = source->end = source->buffer + SOURCE_LOOKBACK;
}

void source_finish(Source *source) {
    free(source->buffer);
    *source = (Source){0};
}

static void read_raw(Source *source) {
    const ptrdiff_t got =
        source->read(source->context, source->raw + source->raw_size, CHUNK - source->raw_size);
    source->error = got < 0 ? errno : 0;
    source->ended = got <= 0;
    source->raw_size += got > 0 ? (size_t)got : 0;
}

static void drop_raw(Source *source, size_t size) {
    source->raw_size -= size;
    memmove(source->raw, source->raw + size, source->raw_size);
}

static void read_mark(Source *source) {
    static const struct {
        Bytes mark;
        const char *encoding;
    } marks[] = {{{"\xFF\xFE\0\0", 4}, "UTF-32LE"}, {{"\0\0\xFE\xFF", 4}, "UTF-32BE"},
                 {{"\xFF\xFE", 2}, "UTF-16LE"},     {{"\xFE\xFF", 2}, "UTF-16BE"},
                 {{"\xEF\xBB\xBF", 3}, utf8},       {{"", 0}, utf8}};
    /* A short line that is typed must not wait for more. */
    while (!source->ended && source->raw_size < LONGEST_MARK && (signed char)*source->raw <= 0) {
        read_raw(source);
    }
    size_t i = 0;
    while (marks[i].mark.size > source->raw_size ||
           memcmp(source->raw, marks[i].mark.at, marks[i].mark.size) != 0) {
        i++;
    }
    source->encoding = marks[i].encoding;
    drop_raw(source, marks[i].mark.size);
}

/* A character that the read has cut in two waits for its other half. */
static void decode(Source *source) {
    char *const start = source->end;
    char *unread = source->raw;
    size_t left = source->raw_size;
    iconv_t decoder = iconv_open(utf8, source->encoding);
    if ((intptr_t)decoder == -1) {
        source->error = errno;
        source->ended = true;
        return;
    }
    if (iconv(decoder, &unread, &left, &source->end, &(size_t){DECODED_CHUNK}) == (size_t)-1 &&
        source->error == 0 && (errno != EINVAL || source->ended)) {
        source->error = EILSEQ;
        source->ended = true;
    }
    (void)iconv_close(decoder);
    drop_raw(source, source->raw_size - left);
    *source->end = '\0';
    source->end = source->narrows ? letters_narrow_all(start, source->end) : source->end;
}

static bool is_ascii(const char *bytes, size_t size) {
    uint64_t bits = 0;
    size_t at = 0;
#pragma GCC unroll 8
    for (uint64_t word = 0; at + sizeof word <= size; at += sizeof word) {
        memcpy(&word, bytes + at, sizeof word);
        bits |= word;
    }
    for (; at < size; at++) {
        bits |= (unsigned char)bytes[at];
    }
    return (bits & UINT64_C(0x8080808080808080)) == 0;
}

static void refill(Source *source) {
    const size_t kept = (size_t)(source->end - source->at) + SOURCE_LOOKBACK;
    memmove(source->buffer, source->at - SOURCE_LOOKBACK, kept);
    source->at = source->buffer + SOURCE_LOOKBACK;
    source->end = source->buffer + kept;
    read_raw(source);
    if (source->encoding == NULL) {
        read_mark(source);
    }
    /* iconv would be the slowest part of `judge`, and ASCII has no need of it. */
    if (source->encoding == utf8 && is_ascii(source->raw, source->raw_size)) {
        memcpy(source->end, source->raw, source->raw_size);
        source->end += source->raw_size;
        source->raw_size = 0;
    } else {
        decode(source);
    }
    memset(source->end, 0, SOURCE_OVERRUN);
}

void source_look(Source *source, size_t size) {
    for (;; refill(source)) {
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

bool source_refuse_text(const Source *source, Error *error) {
    return error_set(error,
                     /* TRANSLATORS: The slot is the name of an encoding, as "UTF-8". */
                     _("this is not %s text; save the file as plain text, with the encoding UTF-8"),
                     source->encoding);
}
