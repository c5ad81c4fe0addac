/* Lines of `key: value`, the syntax of records, progress, settings and lessons. Line ends, blank
 * lines, # comments, extra spaces and the case of keys make no difference. */
#pragma once

#include "base/source.h"

typedef struct {
    const char *key;   /* in lower case; if it has none, the whole line, for an error to name */
    const char *value; /* without its quotes */
    const char *whole; /* the line without its comment and extra spaces */
    bool has_key;
    size_t indent; /* in columns; lessons continue a text this way */
    size_t line;
    uint64_t version; /* of the file's format */
} Field;

/* Returns false, with the cause in `error`, to stop the reading. */
typedef bool (*FieldHandler)(void *context, const Field *field, Error *error);

typedef struct {
    const char *kind; /* the file begins "nimsum KIND VERSION"; NULL for no such line */
    unsigned version; /* the newest that can be read */
    FieldHandler handle;
    bool (*complete)(void *context, Error *error); /* checks the whole at the end; may be NULL */
    bool is_prose; /* # starts a comment only at the start of a line, and quotes are text */
} FieldFormat;

/* `text` must end with a NUL. An error begins "line N: ". */
bool fields_parse(Bytes text, const FieldFormat *format, void *context, Error *error);

void fields_add_header(Text *out, const FieldFormat *format);

/* Writes one line, with quotes where the value would not otherwise survive. */
void fields_add(Text *out, const char *key, const char *value);

/* Finds `value` among `words`, or leaves `index` alone and sets an error that lists them. */
bool fields_choose(const char *value, const char *const *words, size_t count, int *index,
                   Error *error);
