#include "base/reading/reader.h"

#include <errno.h>
#include <string.h>

#include "base/language.h"
#include "base/number.h"
#include "base/reading/lexical.h"
#include "base/reading/prose.h"

enum {
    SHORT_DIGITS = 7,
    TOKEN_LOOKAHEAD = 2 * NUMBER_MAX_LENGTH,
};

void reader_init(Reader *reader, SourceRead read, void *context, uint64_t largest) {
    *reader = (Reader){.largest = largest, .borders = 1, .line = 1};
    source_init(&reader->source, read, context);
    reader->source.narrows = true;
}

void reader_finish(Reader *reader) {
    source_finish(&reader->source);
    text_finish(&reader->title);
}

/* Plain decimal digits at speed. This is where `judge` spends its time. */

#define EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

/* The first byte is the lowest on any machine. Compilers make this a single load. */
static inline uint64_t scan_load(const unsigned char *at) {
    return (uint64_t)at[0] | (uint64_t)at[1] << 8 | (uint64_t)at[2] << 16 | (uint64_t)at[3] << 24 |
           (uint64_t)at[4] << 32 | (uint64_t)at[5] << 40 | (uint64_t)at[6] << 48 |
           (uint64_t)at[7] << 56;
}

/* `lanes` is eight bytes with '0' taken out of each. */
static inline bool scan_all_digits(uint64_t lanes) {
    return ((lanes | (lanes + EACH_BYTE(0x76))) & EACH_BYTE(0x80)) == 0;
}

/* Eight digits in one step: neighbours join into pairs, then fours, then the whole. */
static inline uint64_t scan_join(uint64_t lanes) {
    lanes = (lanes * 10 + (lanes >> 8)) & UINT64_C(0x00FF00FF00FF00FF);
    lanes = (lanes * 100 + (lanes >> 16)) & UINT64_C(0x0000FFFF0000FFFF);
    return (lanes * 10000 + (lanes >> 32)) & UINT32_MAX;
}

/* Reads whole blocks of eight digits, two at most, and returns the byte after them. */
static inline const unsigned char *scan_blocks(const unsigned char *at, uint64_t *value) {
    const uint64_t first = scan_load(at) ^ EACH_BYTE('0');
    if (!scan_all_digits(first)) {
        return at;
    }
    const uint64_t second = scan_load(at + 8) ^ EACH_BYTE('0');
    *value = scan_join(first);
    if (!scan_all_digits(second)) {
        return at + 8;
    }
    *value = *value * 100000000 + scan_join(second);
    return at + 16;
}

/* Reads on, digit by digit, and returns the first byte that is none. */
static inline const unsigned char *scan_rest(const unsigned char *at, uint64_t *value) {
#pragma GCC unroll 4
    for (uint64_t digit = 0; (digit = *at - (uint64_t)'0') <= 9; at++) {
        *value = *value * 10 + digit;
    }
    return at;
}

/* Whether `size` digits are sure to have fitted in 64 bits. */
static inline bool scan_fits(const unsigned char *at, size_t size) {
    static const char largest[] = "18446744073709551615";
    const size_t most = sizeof largest - 1;
    return size < most || (size == most && memcmp(at, largest, most) <= 0);
}

/* Whether the comma at `end` cannot be grouping thousands. A doubt goes to the careful path. */
static inline bool is_plain_comma(const unsigned char *at, const unsigned char *end, bool listed) {
    const bool mid_row = at[-1] == ',' && is_digit(at[-2]);
    return *end == ',' &&
           (listed || (mid_row && (signed char)end[1] > '0') || end - at > 3 || end[1] == ' ');
}

static inline bool ends_plainly(const unsigned char *at, const unsigned char *end, bool listed) {
    return *end == ' ' || *end == '\n' || *end == '\r' || *end == '\t' ||
           is_plain_comma(at, end, listed);
}

/* The tightest loop, for short numbers with a single byte between them. */
static const unsigned char *read_short(const unsigned char *at, uint64_t **next,
                                       const uint64_t *last, uint64_t *line, bool listed) {
    while (*next < last) {
        uint64_t value = *at - (uint64_t)'0';
        if (value > 9) {
            break;
        }
        const unsigned char *end = scan_rest(at + 1, &value);
        if (end - at > SHORT_DIGITS) {
            break;
        }
        if (__builtin_expect(*end != ' ', false)) {
            if (*end != '\n' && !is_plain_comma(at, end, listed)) {
                break;
            }
            *line += *end == '\n' ? 1 : 0;
        }
        *(*next)++ = value;
        at = end + 1;
    }
    return at;
}

static const unsigned char *skip_gaps(const unsigned char *at, uint64_t *line) {
    while (*at == ' ' || *at == '\n' || *at == ',' || *at == '\t' ||
           (*at == '\r' && at[1] == '\n')) {
        *line += *at++ == '\n' ? 1 : 0;
    }
    return at;
}

/* Plain digits between plain separators. It stops, having consumed nothing of it,
 * at anything that needs thought, which includes the NUL at the buffer's end. */
static size_t scan_plain(Reader *reader, uint64_t *values, size_t capacity) {
    const unsigned char *at = (const unsigned char *)reader->source.at;
    const bool listed = reader->open_line > 0;
    const uint64_t largest = reader->largest;
    const uint64_t *last = values + capacity;
    uint64_t *next = values;
    uint64_t line = reader->line;
    if (largest == UINT64_MAX) { /* it stops one short, so that the last number's line is kept */
        at = read_short(skip_gaps(at, &line), &next, last - 1, &line, listed);
    }
    while (next < last) {
        if (!is_digit(*at)) {
            at = skip_gaps(at, &line);
        }
        uint64_t value = 0;
        const unsigned char *end = scan_rest(scan_blocks(at, &value), &value);
        if (end == at || !ends_plainly(at, end, listed) || !scan_fits(at, (size_t)(end - at)) ||
            value > largest) {
            break;
        }
        *next++ = value;
        at = end;
        if (*at == ' ') {
            at++;
        } else if (next < last && *at == '\r' && at[1] == '\n') {
            at += 2;
            line++;
        }
    }
    reader->source.at = (const char *)at;
    reader->line = line;
    return (size_t)(next - values);
}

/* The fast path. It does not count the borders of cells, so it gives way once those matter. */
static size_t read_plain(Reader *reader, uint64_t *values, size_t capacity) {
    const char *from = reader->source.at;
    const uint64_t line = reader->line;
    if (reader->has_cells || reader->fenced_off) {
        return 0;
    }
    const size_t count = scan_plain(reader, values, capacity);
    const size_t size = (size_t)(reader->source.at - from);
    if (!reader->keeps_places || size == 0) {
        return count;
    }
    reader->has_cells = memchr(from, ',', size) != NULL || memchr(from, '\t', size) != NULL;
    if (reader->has_cells) {
        reader->source.at = from;
        reader->line = line;
        return 0;
    }
    reader->borders = from[size - 1] == '\n' ? 1 : 0;
    return count;
}

/* The careful path, for all that is not plain digits. */

static bool at_end(const Reader *reader) {
    return reader->source.at == reader->source.end;
}

/* Stops short at binary data, which the caller then finds as a token. */
static void skip_comment(Reader *reader) {
    Source *source = &reader->source;
    /* In "#,size" the sign heads a column. */
    reader->headed |= !reader->started && strspn(source->at + 1, ",;\t") > 0;
    for (;; source->at++) {
        source_look(source, TOKEN_LOOKAHEAD);
        if (lexical_is_binary(*source->at) || lexical_line_end(source->at) > 0) {
            return;
        }
    }
}

/* Only a declaration can have a C comment after it: among numbers, "//" might divide. */
static bool at_comment(const Reader *reader) {
    const char *at = reader->source.at;
    return *at == '#' ? lexical_failed_cell(at) == 0
                      : at[0] == '/' && at[1] == '/' && reader->after_list;
}

static void skip_blanks(Reader *reader) {
    Source *source = &reader->source;
    const uint64_t line = reader->line;
    bool opens_cell = false; /* which a line end would leave empty */
    for (size_t blank = 1; blank > 0; source->at += blank) {
        source_look(source, TOKEN_LOOKAHEAD);
        const size_t line_end = lexical_line_end(source->at);
        const size_t fence = lexical_fence(source->at);
        blank = line_end + fence + lexical_separator(source->at);
        reader->fenced_off |= fence > 0 && reader->started && !reader->after_list;
        reader->line += line_end > 0 ? 1 : 0;
        const bool is_border = blank > 0 && strchr(",;\t", *source->at) != NULL;
        opens_cell = opens_cell || (is_border && reader->is_mid_row);
        reader->borders = line_end > 0 ? 1U + opens_cell : reader->borders + is_border;
    }
    /* A blank line sets a title apart. */
    reader->doubt = reader->line > line + 1 && !reader->started ? DOUBT_NONE : reader->doubt;
}

static bool check_text(Reader *reader, size_t token_size) {
    const char *at = reader->source.at;
    for (size_t i = 0; i <= token_size && at + i < reader->source.end; i++) {
        if (lexical_is_binary(at[i])) {
            return error_set(&reader->error, _("%s is binary data; give the numbers as text"),
                             quoted_bytes(at, i + 1));
        }
    }
    if (!is_digit(*at) && lexical_failed_cell(at) > 0) {
        return number_explain(&reader->error, NUMBER_WORD, at, lexical_failed_cell(at), 0);
    }
    const size_t spaced = lexical_spaced_thousands(at);
    if (spaced > 0) {
        return error_set(
            &reader->error,
            _("%s has a no-break or narrow space, so it may be one number grouped in thousands or "
              "several; write one number in digits alone, or separate several with plain spaces"),
            quoted_bytes(at, spaced));
    }
    const size_t ambiguous = reader->open_line > 0 ? 0 : lexical_ambiguous(at);
    return ambiguous == 0 || error_set(&reader->error,
                                       _("%s may be one number or several; write one number in "
                                         "digits alone, or put a list in [brackets]"),
                                       quoted_bytes(at, ambiguous));
}

/* Words that are no title, label or heading can only be the statement above a page's examples. */
static bool read_words(Reader *reader, NumberFault fault, size_t size) {
    if (prose_skip(reader)) {
        return true;
    }
    const char *at = reader->source.at;
    number_explain(&reader->error, fault, at, size, reader->largest);
    if (fault == NUMBER_WORD && !reader->started && prose_is_letter(at)) {
        error_set(&reader->error,
                  _("%s is not a number, and its line may be a title or hold numbers; end a label "
                    "with ':' or '=', or begin a title with '#'"),
                  quoted_bytes(at, size));
    }
    return prose_skip_statement(reader);
}

/* Of a token that is a number, if what is round it makes that doubtful. */
static bool check_number(Reader *reader, Bytes number, size_t size) {
    const bool is_cell = reader->is_file && reader->open_line == 0;
    const char *at = reader->source.at;
    if (reader->fenced_off) { /* it may well be the expected output */
        return error_set(&reader->error,
                         _("%s comes after the code block has ended; give one block"),
                         quoted_bytes(at, size));
    }
    if (is_cell && lexical_is_rounded(number)) {
        return error_set(&reader->error,
                         _("%s may have been rounded by a spreadsheet; write out all its digits"),
                         quoted_bytes(at, size));
    }
    return !is_cell || !reader->keeps_places || reader->borders < 2 ||
           error_set(&reader->error,
                     _("%s follows an empty cell; put 0 in that cell, or remove it"),
                     quoted_bytes(at, size));
}

/* Reads one token with every check. Sets `count` to 0 if it was only a title, label or quote. */
static bool read_careful(Reader *reader, uint64_t *value, size_t *count) {
    Source *source = &reader->source;
    const size_t size = lexical_token(source->at);
    if (!check_text(reader, size)) {
        return false;
    }
    const Bytes inner = lexical_unquote(source->at, size);
    const NumberFault fault = number_parse(inner.at, inner.size, reader->largest, value);
    if (fault == NUMBER_OK && !check_number(reader, inner, size)) {
        return false;
    }
    reader->borders = inner.size > 0 ? 0 : reader->borders;
    if (inner.size == 0 || fault == NUMBER_OK) {
        *count = inner.size > 0 ? 1 : 0;
        source->at += size;
        return true;
    }
    if (fault == NUMBER_WORD || fault == NUMBER_TOO_LONG) {
        return read_words(reader, fault, size);
    }
    return number_explain(&reader->error, fault, source->at, size, reader->largest);
}

static Token open_list(Reader *reader, char opener) {
    if (reader->open_line > 0) {
        error_set(&reader->error, _("'%1$c' comes inside another list; close that one with '%2$c'"),
                  opener, lexical_closer(reader->opener));
        return TOKEN_ERROR;
    }
    reader->open_line = reader->line;
    reader->opener = opener;
    reader->length = 0;
    reader->doubt = DOUBT_NONE;
    reader->started = reader->rows.is_cleared = true;
    reader->after_list = false;
    return TOKEN_OPEN;
}

static bool check_close(Reader *reader, char closer) {
    if (reader->open_line == 0) {
        return error_set(&reader->error, _("'%1$c' closes nothing; begin the list with '%2$c'"),
                         closer,
                         closer == ']'   ? '['
                         : closer == '}' ? '{'
                                         : '(');
    }
    if (closer != lexical_closer(reader->opener)) {
        return error_set(&reader->error,
                         _("'%1$c' does not close '%2$c'; end the list with '%3$c'"), closer,
                         reader->opener, lexical_closer(reader->opener));
    }
    /* C would add zeros, which can change who wins. */
    return reader->declared_length == 0 || reader->declared_length == reader->length ||
           error_set(
               &reader->error,
               ngettext("the array is declared with %1$s number, but lists %2$s; make them agree",
                        "the array is declared with %1$s numbers, but lists %2$s; make them agree",
                        reader->declared_length),
               digits(reader->declared_length), digits(reader->length));
}

static Token read_bracket(Reader *reader) {
    const char bracket = *reader->source.at++;
    if (lexical_closer(bracket) != '\0') {
        return open_list(reader, bracket);
    }
    if (!check_close(reader, bracket)) {
        return TOKEN_ERROR;
    }
    reader->open_line = 0;
    reader->declared_length = 0;
    reader->after_list = true;
    return TOKEN_CLOSE;
}

/* A title may begin with a bracket, as "(stones)" does. */
static bool skip_bracketed_words(Reader *reader) {
    const char *at = reader->source.at;
    return !reader->started && lexical_closer(*at) != '\0' &&
           (*at != '[' || prose_is_letter(at + 1)) && lexical_failed_cell(at + 1) == 0 &&
           prose_skip(reader);
}

/* A table's header may be numbers too, from 0 as its rows are: ",0" above "0,3". */
static void watch_rows(Reader *reader, uint64_t number) {
    Rows *rows = &reader->rows;
    if (rows->count == 0) {
        const bool is_suspect = reader->headed || (reader->is_file && reader->is_list);
        *rows = (Rows){!is_suspect || number > 1, 1, number, reader->line, reader->line};
    } else if (reader->line != rows->last_line) {
        const bool begins_again = rows->count == 1 && rows->number == 0 && number == 0;
        *rows = (Rows){number != rows->number + 1 && !begins_again, rows->count + 1, number,
                       rows->first_line, reader->line};
    }
}

static bool check_meaning(Reader *reader) {
    const Rows *rows = &reader->rows;
    if (reader->doubt == DOUBT_TITLE ||
        (reader->doubt == DOUBT_HEADING && !reader->example_ended)) {
        reader->line = reader->title_line;
        return error_set(&reader->error,
                         _("%s may be a title or hold one of the numbers; put a blank line after a "
                           "title, or leave out the words"),
                         text_str(&reader->title));
    }
    if (rows->is_cleared || rows->count < 2 || rows->count == reader->length) {
        return true;
    }
    reader->line = rows->first_line;
    return error_set(&reader->error,
                     reader->is_list
                         ? _("the first column seems only to count the rows; remove that column, "
                             "or put the numbers in [brackets] if every one is meant")
                         : _("the first column seems only to count the rows; remove that column, "
                             "or remove the header if every number is meant"));
}

static Token read_end(Reader *reader) {
    const int failure = at_end(reader) ? reader->source.error : 0; /* not at an example's end */
    if (failure == EILSEQ) {
        source_refuse_text(&reader->source, &reader->error);
    } else if (failure != 0) {
        reader->error = strerror(failure);
    } else if (reader->open_line > 0) {
        reader->line = reader->open_line;
        error_set(&reader->error, _("'%1$c' is never closed; end the list with '%2$c'"),
                  reader->opener, lexical_closer(reader->opener));
    } else if (reader->started) {
        return check_meaning(reader) ? TOKEN_END : TOKEN_ERROR;
    } else if (reader->titles > 0) {
        reader->line = reader->title_line;
        error_set(&reader->error,
                  _("%s is not a number, and none follow; give numbers such as 3 4 5"),
                  text_str(&reader->title));
    } else {
        reader->line = 1;
        reader->error = _("the input is empty; give numbers such as 3 4 5");
    }
    return TOKEN_ERROR;
}

/* Finds the next token where the fast path cannot. */
static Token read_slowly(Reader *reader, uint64_t *value, size_t *count) {
    for (const size_t mark = phrase_mark(); *count == 0; phrase_release(mark)) {
        /* An input without numbers only describes the format, so the examples are still to come. */
        if (reader->example_ended && (reader->started || !reader_next_example(reader))) {
            return read_end(reader);
        }
        skip_blanks(reader);
        if (at_end(reader)) {
            return read_end(reader);
        }
        if (at_comment(reader)) {
            if (!prose_skip_heading(reader)) {
                skip_comment(reader);
            }
        } else if (!lexical_is_bracket(*reader->source.at)) {
            if (!read_careful(reader, value, count)) {
                return TOKEN_ERROR;
            }
        } else if (!skip_bracketed_words(reader)) {
            return read_bracket(reader);
        }
    }
    return TOKEN_NUMBERS;
}

Token reader_next(Reader *reader, uint64_t *values, size_t capacity, size_t *count) {
    capacity = reader->rows.is_cleared ? capacity : 1;
    *count = read_plain(reader, values, capacity);
    const Token token = *count > 0 ? TOKEN_NUMBERS : read_slowly(reader, values, count);
    if (token == TOKEN_NUMBERS && !reader->rows.is_cleared) {
        watch_rows(reader, *values);
    }
    if (token == TOKEN_NUMBERS) {
        reader->length += *count;
        reader->started = true;
        reader->after_list = false;
    }
    return token;
}

size_t reader_next_plain(Reader *reader, uint64_t *values, size_t capacity) {
    const size_t count = reader->rows.is_cleared ? read_plain(reader, values, capacity) : 0;
    reader->length += count;
    return count;
}

void reader_give_back(Reader *reader, size_t count) {
    const char *at = reader->source.at;
    for (reader->length -= count; count > 0; count--) {
        while (!is_digit(at[-1])) {
            reader->line -= *--at == '\n' ? 1 : 0;
        }
        while (is_digit(at[-1])) {
            at--;
        }
    }
    reader->source.at = at;
}

bool reader_next_example(Reader *reader) {
    if (!reader->example_ended || !prose_skip_output(reader)) {
        return false;
    }
    reader->titles = reader->started ? 0 : reader->titles;
    reader->example_ended = reader->started = reader->after_list = reader->assigned = false;
    reader->fenced_off = reader->headed = false;
    reader->rows = (Rows){0};
    reader->doubt = DOUBT_NONE;
    reader->length = reader->declared_length = 0;
    return true;
}
