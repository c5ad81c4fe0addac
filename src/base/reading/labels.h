/* What the words round a list of numbers are: a title, a label or a heading of a problem page.
 * As in lexical.h, each function looks ahead and consumes nothing. A size of 0 means "none". */
#pragma once

#include "base/source.h"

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
Title labels_title(const char *at);
Label labels_label(const char *at);
Heading labels_heading(const char *at);
