/* The part of the reader that passes over words, where they are allowed. */
#pragma once

#include "base/reading/reader.h"

/* Whether the character at `at` can be part of a word. */
bool prose_is_letter(const char *at);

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
