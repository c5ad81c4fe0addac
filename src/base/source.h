/* A stream of text as UTF-8 in a fixed buffer, whichever encoding its byte-order mark names. */
#pragma once

#include "base/error.h"

enum {
    SOURCE_LOOKAHEAD = 16384, /* the most that source_look can promise */
    SOURCE_LOOKBACK = 2,      /* bytes before `at` that stay readable */
    SOURCE_OVERRUN = 8,       /* the NULs at `end`, so that digits can be read a word at a time */
};

/* Like read(2): the bytes stored, 0 at the end, or -1 with errno set. */
typedef ptrdiff_t (*SourceRead)(void *context, char *buffer, size_t size);

typedef struct {
    const char *at; /* the next unread byte */
    char *end;      /* NULs stand here, so scans need no bounds check */
    int error;      /* errno of a failed read, or EILSEQ for broken text; either ends the stream */
    bool ended;
    bool narrows;         /* set it, and full-width characters come as ASCII */
    const char *encoding; /* NULL until the first read */
    SourceRead read;
    void *context;
    char *buffer;
    char *raw; /* bytes that wait to be decoded */
    size_t raw_size;
} Source;

/* Readers for source_init. The context is an `int *` descriptor, or a `Bytes *`. */
ptrdiff_t source_read_descriptor(void *context, char *buffer, size_t size);
ptrdiff_t source_read_bytes(void *context, char *buffer, size_t size);

void source_init(Source *source, SourceRead reader, void *context);
void source_finish(Source *source);

/* Buffers `size` bytes, or up to the end of the line or stream if that comes first. Waiting for
 * no more than a line lets a person at a keyboard get an answer. May move `at`. */
void source_look(Source *source, size_t size);

/* Reads the rest into `out`. False once it passes `limit` bytes; see `error` for failed reads. */
bool source_read_all(Source *source, size_t limit, Text *out);

/* Says what is wrong with a stream that has ended in EILSEQ. Returns false. */
bool source_refuse_text(const Source *source, Error *error);
