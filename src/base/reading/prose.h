/* The words in a list of numbers. */
#pragma once

#include "base/reading/reader.h"
#include "base/source.h"

/* What the words round a list of numbers are: a title, a label or a heading of a problem page.
 * As in lexical.h, each function looks ahead and consumes nothing. A size of 0 means "none". */

/* The rest of a line that holds no list, and where each number follows a word of its own cell. */
typedef struct {
    size_t size;
    bool may_be_data; /* it ends in a separate number */
} Title;

/* What introduces numbers: "Heaps:", "Case 2:", "int a[3] =", or the "vector<int> v" before '{'. */
typedef struct {
    size_t size;
    uint64_t length; /* that a declaration gives its array, or 0 */
} Label;

typedef enum { HEADING_NONE, HEADING_EXAMPLE, HEADING_INPUT, HEADING_OUTPUT } HeadingKind;

/* "Example 1:", "Sample 2 Input", "Output:": a known word, perhaps numbered, that ends with a colon
 * or with its line. */
typedef struct {
    HeadingKind kind;
    size_t size;
    bool has_colon;
    bool has_digit;
    bool may_be_data; /* it is one word and a number */
} Heading;

bool labels_begin(const char *at);

/* The part of the reader that passes over words, where they are allowed. */

/* Passes a title, a label or a heading. At the heading that ends an example's input, it sets
 * `example_ended` instead. False if the words have no place here. */
bool prose_skip(Reader *reader);

/* The same for a heading alone. */
bool prose_skip_heading(Reader *reader);

/* Passes a problem's statement, up to its first example. False, with the reader good only for
 * its error, if none comes soon. */
bool prose_skip_statement(Reader *reader);

/* Passes an output and its explanation. False if no other example follows. */
bool prose_skip_output(Reader *reader);
