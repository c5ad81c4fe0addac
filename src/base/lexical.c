#include "base/lexical.h"

#include <string.h>
#include <strings.h>

#include "base/number.h"
#include "base/utf8.h"

enum {
    LABEL_MAX = 200,
    TITLE_MAX = SOURCE_LOOKAHEAD - 2 * UTF8_MAX_BYTES,
    MOST_GROUPS = 7, /* 2^64 has seven groups of thousands */
};

size_t lexical_line_end(const char *at) {
    const Rune rune = utf8_decode(at);
    if (rune.code == '\r') {
        return at[1] == '\n' ? 2 : 1;
    }
    const bool ends = rune.code == '\n' || rune.code == '\v' || rune.code == '\f' ||
                      rune.code == 0x85 || rune.code == 0x2028 || rune.code == 0x2029;
    return ends ? rune.size : 0;
}

static size_t space_size(const char *at) {
    const Rune rune = utf8_decode(at);
    const bool latin1_no_break_space = (unsigned char)*at == 0xA0;
    return utf8_is_space(rune.code) || latin1_no_break_space ? rune.size : 0;
}

size_t lexical_separator(const char *at) {
    return *at == ',' || *at == ';' ? 1 : space_size(at);
}

bool lexical_is_binary(char byte) {
    return ((unsigned char)byte < ' ' && (byte < '\t' || byte > '\r')) || byte == 0x7F;
}

static bool ends_line(const char *at) {
    return *at == '\0' || *at == '#' || lexical_line_end(at) > 0;
}

size_t lexical_token(const char *at) {
    const char *end = at;
    while (end - at <= NUMBER_MAX_LENGTH + 2 * UTF8_MAX_BYTES && !ends_line(end) && *end != '[' &&
           *end != ']' && lexical_separator(end) == 0) {
        end += utf8_decode(end).size;
    }
    return (size_t)(end - at);
}

static size_t quote_size(const char *at) {
    const Rune rune = utf8_decode(at);
    const bool curly = rune.code >= 0x2018 && rune.code <= 0x201E;
    return rune.code == '"' || rune.code == '\'' || curly ? rune.size : 0;
}

Bytes lexical_unquote(const char *token, size_t size) {
    const size_t opening = size > 0 ? quote_size(token) : 0;
    Bytes inner = {token + opening, size - opening};
    const size_t last = utf8_previous(inner.at, inner.size);
    if (inner.size > 0 && last + quote_size(inner.at + last) == inner.size) {
        inner.size = last;
    }
    return inner;
}

/* Counts no further than it takes to tell a group of thousands from a longer number. */
static size_t digit_run(const char *at) {
    size_t size = 0;
    while (size <= NUMBER_MAX_LENGTH / 4 && is_digit(at[size])) {
        size++;
    }
    return size;
}

/* The size of "1,200,000" when all that its commas join has that shape. */
static size_t thousands_size(const char *at) {
    size_t size = digit_run(at);
    if (size == 0 || size > 3 || at[0] == '0') {
        return 0;
    }
    size_t groups = 1;
    for (; at[size] == ',' && is_digit(at[size + 1]); size += 4) {
        if (digit_run(at + size + 1) != 3 || ++groups > MOST_GROUPS) {
            return 0;
        }
    }
    return groups > 1 ? size : 0;
}

/* "2,000" gives itself away anywhere in a row, unless the row is padded, as in 001,002. */
static size_t zero_group_size(const char *at) {
    const size_t size = digit_run(at);
    const bool padded = size == 3 && at[0] == '0';
    const bool found = size > 0 && size <= 3 && !padded && at[size] == ',' && at[size + 1] == '0' &&
                       digit_run(at + size + 1) == 3;
    return found ? size + 4 : 0;
}

/* One quoted cell that holds a decimal comma, "3,5", or spaced thousands, "12 500". */
static size_t split_cell_size(const char *at) {
    const size_t lead = digit_run(at);
    size_t size = lead;
    if (lead > 0 && at[size] == ',' && is_digit(at[size + 1])) {
        size += 1 + digit_run(at + size + 1);
    } else {
        for (size_t groups = 1; lead > 0 && lead <= 3 && groups < MOST_GROUPS; groups++) {
            const size_t gap = space_size(at + size);
            size += gap > 0 && digit_run(at + size + gap) == 3 ? gap + 3 : 0;
        }
    }
    return size > lead && quote_size(at + size) > 0 ? size : 0;
}

size_t lexical_ambiguous(const char *at) {
    const size_t quote = quote_size(at);
    const size_t prefix = quote + (at[quote] == '+' ? 1 : 0);
    const bool mid_row = at[-1] == ',' && is_digit(at[-2]);
    size_t size = mid_row ? 0 : thousands_size(at + prefix);
    if (size == 0) {
        size = zero_group_size(at + prefix);
    }
    if (size == 0 && quote > 0) {
        size = split_cell_size(at + prefix);
    }
    return size > 0 ? prefix + size + (quote > 0 ? quote_size(at + prefix + size) : 0) : 0;
}

size_t lexical_failed_cell(const char *at) {
    static const char *const cells[] = {"nan",     "inf",    "-inf",  "infinity", "n/a",
                                        "na",      "null",   "#n/a",  "#div/0!",  "#ref!",
                                        "#value!", "#name?", "#num!", "#null!"};
    const size_t quote = quote_size(at);
    for (size_t i = 0; i < COUNT_OF(cells); i++) {
        const size_t size = quote + strlen(cells[i]);
        if (strncasecmp(at + quote, cells[i], size - quote) != 0) {
            continue;
        }
        const char *after = at + size + quote_size(at + size);
        if (ends_line(after) || strchr(",;\t]", *after) != NULL || (*after == ' ' && *at == '#')) {
            return (size_t)(after - at);
        }
    }
    return 0;
}

/* Digits of other scripts are not read, but a line of them must not pass for a title. */
static bool is_any_digit(uint32_t code) {
    static const uint32_t zeros[] = {'0', 0x660, 0x6F0, 0x966, 0x9E6, 0xE50, 0xFF10};
    for (size_t i = 0; i < COUNT_OF(zeros); i++) {
        if (code >= zeros[i] && code <= zeros[i] + 9) {
            return true;
        }
    }
    return false;
}

/* "[]" and a last "[" begin a list; "[stones]" is part of a title. */
static bool begins_list(const char *at) {
    if (*at != '[') {
        return false;
    }
    at += 1 + strspn(at + 1, " \t");
    return *at == ']' || ends_line(at);
}

size_t lexical_title(const char *at) {
    const char *end = at;
    while (!ends_line(end)) {
        const Rune rune = utf8_decode(end);
        if (is_any_digit(rune.code) || begins_list(end) || lexical_is_binary(*end) ||
            end - at > TITLE_MAX) {
            return 0;
        }
        end += rune.size;
    }
    return (size_t)(end - at);
}

static bool is_letter(char c) {
    return (((unsigned char)c | 0x20U) - 'a') < 26 || c == '_';
}

size_t lexical_label(const char *at) {
    size_t size = 0;
    bool in_word = false; /* the 1 of "nums1" is no number */
    for (size_t i = 0; i < LABEL_MAX && !ends_line(at + i) && at[i] != '['; i++) {
        if (lexical_is_binary(at[i]) || (is_digit(at[i]) && !in_word)) {
            break;
        }
        in_word = is_letter(at[i]) || is_digit(at[i]);
        if (i > 0 && (at[i] == ':' || at[i] == '=')) {
            size = i + 1;
        }
    }
    return size;
}
