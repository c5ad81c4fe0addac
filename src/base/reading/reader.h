/* Streams lists of numbers as people write them, in constant memory. docs/reference/command-line.md
 * lists what is accepted and what is refused. */
#pragma once

#include "base/source.h"

typedef enum { TOKEN_NUMBERS, TOKEN_OPEN, TOKEN_CLOSE, TOKEN_END, TOKEN_ERROR } Token;

/* Skipped words whose last number may have been data. A page's output clears a heading of that. */
typedef enum { DOUBT_NONE, DOUBT_TITLE, DOUBT_HEADING } Doubt;

/* The lines of bare numbers, for as long as their first column may only be counting them. */
typedef struct {
    bool is_cleared;
    uint64_t count;
    uint64_t number; /* that began the latest */
    uint64_t first_line;
    uint64_t last_line;
} Rows;

typedef struct {
    Source source;
    uint64_t largest;

    /* The caller may set these. */
    bool is_file;      /* and so, unlike an argument, may have been saved by a spreadsheet */
    bool is_list;      /* not counted cases, which can look like numbered rows by chance */
    bool keeps_places; /* an empty cell would move later numbers to the wrong place */
    bool is_mid_row;   /* with keeps_places: the next number belongs in the same row */

    bool has_cells;           /* with keeps_places: a cell's border has been met */
    unsigned borders;         /* of cells, since the last token; the start of a line is one */
    uint64_t line;            /* of the last token, or of the error */
    uint64_t open_line;       /* of the bracket that is open, or 0 */
    bool started;             /* a number or a bracket was seen, so no title can follow */
    bool after_list;          /* the last token closed a list, so a label can follow */
    char opener;              /* of the latest list */
    uint64_t length;          /* of the latest list or example, so far */
    uint64_t declared_length; /* from its label, or 0 */
    bool assigned;            /* the latest label ended with '=' */
    bool headed;              /* a table's header stands above the numbers */
    bool in_page; /* an "Input" heading was seen, so an "Output" heading ends an example */
    bool example_ended;
    bool fenced_off; /* a code fence has closed after bare numbers */
    Rows rows;
    Doubt doubt;
    size_t titles;
    Text title; /* for an error: the one in doubt, or else the first */
    uint64_t title_line;
    Error error;
} Reader;

void reader_init(Reader *reader, SourceRead read, void *context, uint64_t largest);
void reader_finish(Reader *reader);

/* For TOKEN_NUMBERS, stores from 1 to `capacity` numbers and their `count`. Input with neither a
 * number nor a bracket is an error. */
Token reader_next(Reader *reader, uint64_t *values, size_t capacity, size_t *count);

/* For speed, among bare numbers: as many as are at hand in plain digits, which may be none. The
 * last of them, of any count, can then be given back. */
size_t reader_next_plain(Reader *reader, uint64_t *values, size_t capacity);
void reader_give_back(Reader *reader, size_t count);

/* On a problem page, TOKEN_END ends only one example. This moves on to the next, if any. */
bool reader_next_example(Reader *reader);
