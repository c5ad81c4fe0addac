#include "base/reading/labels.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/number.h"
#include "base/reading/lexical.h"
#include "base/utf8.h"

enum { LABEL_MAX = 200, TITLE_MAX = SOURCE_LOOKAHEAD - 2 * UTF8_MAX_BYTES };

static const char decimal_digits[] = "0123456789";

/* Digits of other scripts are not read, but a line of them must not pass for a title. */
static bool is_foreign_digit(uint32_t code) {
    return code > '9' && uc_decimal_value(code) >= 0;
}

bool labels_begin(const char *at) {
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
    return !labels_begin((char[]){at[-1], '\0'}) &&
           number_parse(at, size, UINT64_MAX, &(uint64_t){0}) == NUMBER_OK;
}

Title labels_title(const char *at) {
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
        after_word = labels_begin(next) || (after_word && !digit && !strchr(",;\t", *next));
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
Label labels_label(const char *at) {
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
        in_word = (step == 1 && labels_begin(at + i)) || is_digit(at[i]);
        named = labels_begin(at + i) || (named && !is_sign(at[i]));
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
Heading labels_heading(const char *at) {
    Heading heading = {0};
    const char *end = after_heading_word(at + strspn(at, "#*> "), &heading.kind);
    if (heading.kind == HEADING_NONE) {
        return heading;
    }
    heading.may_be_data = labels_begin(at) && is_digit(*end) &&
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
