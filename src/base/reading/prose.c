#include "base/reading/prose.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/number.h"
#include "base/reading/lexical.h"
#include "base/utf8.h"

enum { LABEL_MAX = 200, TITLE_MAX = SOURCE_LOOKAHEAD - 2 * UTF8_MAX_BYTES };

/* What the words round a list of numbers are: a title, a label or a heading of a problem page.
 * As in lexical.h, the functions that find one consume nothing. A size of 0 means "none". */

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

static const char decimal_digits[] = "0123456789";

/* Digits of other scripts are not read, but a line of them must not pass for a title. */
static bool is_foreign_digit(uint32_t code) {
    return code > '9' && uc_decimal_value(code) >= 0;
}

bool prose_is_letter(const char *at) {
    const uint32_t code = utf8_decode(at).code;
    return code == '_' || uc_is_property_alphabetic(code) || uc_is_general_category(code, UC_MARK);
}

static const char *after_spaces(const char *at) {
    while (lexical_space(at) > 0) {
        at += lexical_space(at);
    }
    return at;
}

static bool is_sign(char c) {
    return c == ':' || c == '=';
}

/* "[]", "{3" and a last "[" begin a list; "[stones]" and the "(3)" of "Homework (3)" do not. */
static bool begins_list(const char *at, bool after_sign) {
    const char closer = lexical_closer(*at);
    if (closer == '\0' || (*at == '(' && !after_sign)) {
        return false;
    }
    at = after_spaces(at + 1);
    return *at == closer || is_digit(*at) || lexical_ends_line(at);
}

/* A date, a time or a version is one number, as far as a title goes. */
static size_t title_number_size(const char *at) {
    size_t size = strspn(at, decimal_digits);
    while (at[size] != '\0' && strchr("-/.:", at[size]) != NULL && is_digit(at[size + 1])) {
        size += 1 + strspn(at + size + 1, decimal_digits);
    }
    return size;
}

/* "l2" and "O5" are slips for 12 and 05. */
static bool is_mistyped_number(const char *at) {
    const size_t size = strspn(at, "lIOo0123456789");
    return size > 0 && is_digit(at[size - 1]) && size == lexical_token(at);
}

/* Not the 1 of "Column1", and not a date. */
static bool is_separate_number(const char *at, size_t size) {
    return !prose_is_letter((char[]){at[-1], '\0'}) &&
           number_parse(at, size, UINT64_MAX, &(uint64_t){0}) == NUMBER_OK;
}

static Title find_title(const char *at) {
    Title title = {0};
    bool after_word = false;
    bool after_sign = true;
    uint64_t next_column = 0;
    if (is_mistyped_number(at)) {
        return title;
    }
    for (const char *next = at; !lexical_ends_line(next); next = at + title.size) {
        const Rune rune = utf8_decode(next);
        const bool digit = is_digit(*next);
        const size_t size = digit ? title_number_size(next) : rune.size;
        if ((digit && !after_word) || is_foreign_digit(rune.code) ||
            begins_list(next, after_sign) || lexical_is_binary(*next) || title.size > TITLE_MAX) {
            return (Title){0};
        }
        after_word = prose_is_letter(next) || (after_word && !digit && !strchr(",;\t", *next));
        after_sign = is_sign(*next) || (after_sign && lexical_space(next) > 0);
        title.may_be_data = title.may_be_data && !after_word && !after_sign;
        if (digit) { /* "Heap 1,Heap 2" only counts its columns */
            const uint64_t number = strtoull(next, NULL, 10);
            const bool counts_on = next_column > 0 && number == next_column;
            title.may_be_data = !counts_on && is_separate_number(next, size);
            next_column = counts_on || number <= 1 ? number + 1 : 0;
        }
        title.size += size;
    }
    return title;
}

/* Whether the number that ends at `end` is the length in "a[3] =" or "array<int, 3>". */
static bool ends_length(const char *end) {
    end = after_spaces(end);
    const char after = *(*end == ']' ? after_spaces(end + 1) : "");
    return *end == '>' || after == '=' || after == '{';
}

/* Whether it numbers a label, as in "Case 2:", and is no hour, as in "at 2:30". */
static bool ends_ordinal(const char *end) {
    end = after_spaces(end);
    return *end == ':' && !is_digit(end[1]);
}

/* The size of a number that a label may hold, or 0. Stores a length. */
static size_t label_number_size(const char *at, uint64_t *length) {
    const size_t size = strspn(at, decimal_digits);
    if (ends_length(at + size)) {
        return number_parse(at, size, UINT64_MAX, length) == NUMBER_OK ? size : 0;
    }
    return ends_ordinal(at + size) ? size : 0;
}

/* A label ends at its last ':' or '=', or at a brace. Never at a parenthesis: C++ reads "v(3, 5)"
 * as three fives. */
static Label find_label(const char *at) {
    Label label = {0};
    uint64_t length = 0;
    bool named = false;   /* a word stands since the last sign */
    bool in_word = false; /* the 1 of "nums1" is no number */
    size_t step = 1;
    for (size_t i = 0; step > 0 && i < LABEL_MAX && !lexical_ends_line(at + i); i += step) {
        if (at[i] == '{' && named && begins_list(at + i, false)) {
            return (Label){i, length};
        }
        const bool list = !named && ((i > 0 && at[i] == '[') || begins_list(at + i, true));
        if (list || lexical_is_binary(at[i])) {
            break;
        }
        step = utf8_decode(at + i).size;
        if (is_digit(at[i]) && !in_word) {
            step = named ? label_number_size(at + i, &length) : 0;
        }
        in_word = (step == 1 && prose_is_letter(at + i)) || is_digit(at[i]);
        named = prose_is_letter(at + i) || (named && !is_sign(at[i]));
        if (i > 0 && is_sign(at[i])) {
            label = (Label){i + 1, length};
        }
    }
    return label;
}

static const struct {
    const char *word;
    HeadingKind kind;
} heading_words[] = {
    {"example", HEADING_EXAMPLE}, {"sample", HEADING_EXAMPLE}, {"示例", HEADING_EXAMPLE},
    {"样例", HEADING_EXAMPLE},    {"範例", HEADING_EXAMPLE},   {"例", HEADING_EXAMPLE},
    {"input", HEADING_INPUT},     {"输入", HEADING_INPUT},     {"輸入", HEADING_INPUT},
    {"入力", HEADING_INPUT},      {"output", HEADING_OUTPUT},  {"输出", HEADING_OUTPUT},
    {"輸出", HEADING_OUTPUT},     {"出力", HEADING_OUTPUT},    {"explanation", HEADING_OUTPUT},
    {"解释", HEADING_OUTPUT},
};

/* Passes one known word, if there is one. In "Sample Input" or "入力例", the input prevails. */
static const char *after_heading_word(const char *at, HeadingKind *kind) {
    for (size_t i = 0; i < COUNT_OF(heading_words); i++) {
        const char *word = heading_words[i].word;
        if ((*at | 0x20) == (*word | 0x20) && strncasecmp(at, word, strlen(word)) == 0) {
            *kind =
                *kind == HEADING_INPUT || *kind == HEADING_OUTPUT ? *kind : heading_words[i].kind;
            return after_spaces(at + strlen(word));
        }
    }
    return at;
}

/* A page's copy button comes along with the heading that it stands beside. */
static const char *after_copy_button(const char *at) {
    static const char *const buttons[] = {"copy", "复制", "複製", "コピー"};
    for (size_t i = 0; i < COUNT_OF(buttons); i++) {
        if (strncasecmp(at, buttons[i], strlen(buttons[i])) == 0) {
            return after_spaces(at + strlen(buttons[i]));
        }
    }
    return at;
}

/* Markdown may quote a heading, set it in bold, or put "#" before it. */
static Heading find_heading(const char *at) {
    Heading heading = {0};
    const char *end = after_heading_word(at + strspn(at, "#*> "), &heading.kind);
    if (heading.kind == HEADING_NONE) {
        return heading;
    }
    heading.may_be_data = prose_is_letter(at) && is_digit(*end) &&
                          lexical_ends_line(after_spaces(end + strspn(end, decimal_digits)));
    end = after_heading_word(end, &heading.kind);
    end += *end == '#' && is_digit(end[1]) ? 1 : 0;
    heading.has_digit = is_digit(*end);
    end = after_spaces(end + strspn(end, decimal_digits));
    end = after_copy_button(after_heading_word(end, &heading.kind));
    end = after_spaces(end + strspn(end, "*"));
    heading.has_colon = *end == ':';
    if (!heading.has_colon && !lexical_ends_line(end)) {
        return (Heading){0};
    }
    heading.size = (size_t)(end - at) + (heading.has_colon ? 1 + strspn(end + 1, "*") : 0);
    return heading;
}

/* So that endless words are refused. */
enum { MOST_TITLES = 50, STATEMENT_MAX = 16384 };

static void note_title(Reader *reader, size_t size, Doubt doubt) {
    if (reader->titles == 0 || doubt != DOUBT_NONE) {
        text_set(&reader->title, quoted_bytes(reader->source.at, size));
        reader->title_line = reader->line;
        reader->doubt = doubt;
    }
    reader->titles += reader->started ? 0 : 1;
    reader->source.at += size;
}

static bool skip_title(Reader *reader, Title title) {
    if (title.size == 0 || reader->titles == MOST_TITLES) {
        return false;
    }
    note_title(reader, title.size, title.may_be_data ? DOUBT_TITLE : DOUBT_NONE);
    reader->headed |= reader->source.at[-1] != ':';
    return true;
}

static bool number_follows(const char *at) {
    while (lexical_separator(at) > 0) {
        at += lexical_separator(at);
    }
    if (lexical_closer(*at) != '\0') {
        at += 1 + strspn(at + 1, " \t,");
    }
    uint64_t value = 0;
    const Bytes token = lexical_unquote(at, lexical_token(at));
    return token.size > 0 && number_parse(token.at, token.size, UINT64_MAX, &value) != NUMBER_WORD;
}

/* "Heaps: 3" could pass for a title, but its number is data. */
static bool skip_title_or_label(Reader *reader) {
    const char *at = reader->source.at;
    const Label label = find_label(at);
    if (!reader->started && (label.size == 0 || !number_follows(at + label.size)) &&
        skip_title(reader, find_title(at))) {
        return true;
    }
    if (label.size == 0 || (at[-1] == ']' && at[label.size] == '{')) { /* []int{3} is one list */
        return false;
    }
    reader->source.at += label.size;
    reader->declared_length = label.length;
    reader->assigned = at[label.size - 1] == '=';
    return true;
}

static bool is_among_numbers(const Reader *reader) {
    return reader->started && !reader->after_list;
}

/* After "#", words that go on are only a comment. */
bool prose_skip_heading(Reader *reader) {
    source_look(&reader->source, SOURCE_LOOKAHEAD);
    const char *at = reader->source.at;
    const Heading heading = find_heading(at);
    const char *after = at + heading.size;
    if (heading.kind == HEADING_NONE ||
        (*at == '#' && !lexical_ends_line(after + strspn(after, " \t")))) {
        return false;
    }
    if (heading.kind == HEADING_OUTPUT || is_among_numbers(reader)) {
        reader->example_ended = reader->in_page && reader->open_line == 0;
        return reader->example_ended;
    }
    if (reader->titles == MOST_TITLES) {
        return false;
    }
    reader->doubt = DOUBT_NONE;
    note_title(reader, heading.size,
               heading.may_be_data && !reader->in_page ? DOUBT_HEADING : DOUBT_NONE);
    reader->in_page |= heading.kind == HEADING_INPUT;
    reader->headed = false;
    return true;
}

/* A label among bare numbers is refused: "Total: 12" must not become a heap. */
bool prose_skip(Reader *reader) {
    return prose_skip_heading(reader) || (!is_among_numbers(reader) && skip_title_or_label(reader));
}

/* Within a line only "Input:" will do, so that "for the input: [1]" stays prose. */
static bool begins_example(const char *at, bool begins_line) {
    if (!begins_line && (at[-1] != ' ' || *at == 'i' || !prose_is_letter(at))) {
        return false;
    }
    const Heading heading = find_heading(at);
    if (heading.kind == HEADING_INPUT) {
        return begins_line || heading.has_colon;
    }
    const char *after = at + heading.size;
    return heading.kind == HEADING_EXAMPLE && begins_line && heading.has_digit &&
           lexical_ends_line(after + strspn(after, " \t"));
}

/* Stops short at binary data and at the end, and after `most` characters. */
static bool find_example(Reader *reader, bool begins_line, uint64_t most) {
    Source *source = &reader->source;
    for (; most > 0; most--) {
        source_look(source, SOURCE_LOOKAHEAD);
        if (lexical_is_binary(*source->at)) {
            return false;
        }
        if (lexical_space(source->at) == 0 && begins_example(source->at, begins_line)) {
            return true;
        }
        const size_t line_end = lexical_line_end(source->at);
        begins_line = line_end > 0 || (begins_line && lexical_space(source->at) > 0);
        reader->line += line_end > 0 ? 1 : 0;
        source->at += line_end > 0 ? line_end : utf8_decode(source->at).size;
    }
    return false;
}

bool prose_skip_statement(Reader *reader) {
    const uint64_t line = reader->line;
    if (reader->started || reader->in_page || reader->titles == MOST_TITLES ||
        !find_example(reader, false, STATEMENT_MAX)) {
        reader->line = line;
        return false;
    }
    return true;
}

bool prose_skip_output(Reader *reader) {
    const Source *source = &reader->source;
    const HeadingKind kind = find_heading(source->at).kind;
    if (kind == HEADING_EXAMPLE || kind == HEADING_INPUT) { /* there was no output */
        return true;
    }
    return find_example(reader, false, UINT64_MAX) || source->at < source->end ||
           source->error != 0; /* binary data and a failed read are the reader's to report */
}
