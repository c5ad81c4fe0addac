/* What the text at a point in a list of numbers is. Each function looks ahead in a NUL-terminated
 * buffer and consumes nothing; the reader decides what to do with the answer. */
#pragma once

#include "base/source.h"

/* The size in bytes of the line end, or of the space, comma or semicolon, at `at`; else 0. */
size_t lexical_line_end(const char *at);
size_t lexical_separator(const char *at);
size_t lexical_space(const char *at);

/* True at a line end, a comment or the end of the buffer. */
bool lexical_ends_line(const char *at);

/* The bracket, brace or parenthesis that closes `c`, or 0 if `c` opens nothing. */
static inline char lexical_closer(char c) {
    return (char)(c == '[' ? ']' : c == '{' ? '}' : c == '(' ? ')' : '\0');
}

static inline bool lexical_is_bracket(char c) {
    return c == '[' || c == ']' || c == '{' || c == '}' || c == '(' || c == ')';
}

/* The size of a Markdown code fence, such as ``` or ```text, that ends its line; else 0. */
size_t lexical_fence(const char *at);

/* True for a byte that no text file holds. */
bool lexical_is_binary(char byte);

/* The size of the token at `at`. Stops counting once it is too long for a number. */
size_t lexical_token(const char *at);

/* A token without the quotation marks round it. */
Bytes lexical_unquote(const char *token, size_t size);

/* The size of text such as 1,000 or "3,5" at `at`, which may be one number or several; else 0.
 * Looks two bytes back, to tell whether a row of numbers began earlier. */
size_t lexical_ambiguous(const char *at);

/* The size of "1 000" with a no-break or narrow space; else 0. */
size_t lexical_spaced_thousands(const char *at);

/* The size of a cell such as NaN or #DIV/0!, where a number should have been; else 0. It must not
 * pass for a title or a comment. */
size_t lexical_failed_cell(const char *at);

/* Whether a number is as a spreadsheet shortens a long one, with digits lost: 1.23457E+15. */
bool lexical_is_rounded(Bytes number);
