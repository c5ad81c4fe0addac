#include "base/reading/lexical.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/number.h"
#include "base/utf8.h"

enum { LONGEST_FENCE = 32, SHORTENED_POWER = 11 };
enum { MOST_GROUPS = 7 }; /* 2^64 has seven groups of thousands */

size_t lexical_line_end(const char *at) {
    const Rune rune = utf8_decode(at);
    if (rune.code == '\r') {
        return at[1] == '\n' ? 2 : 1;
    }
    const bool ends = rune.code == '\n' || rune.code == '\v' || rune.code == '\f' ||
                      rune.code == 0x85 || rune.code == 0x2028 || rune.code == 0x2029;
    return ends ? rune.size : 0;
}

size_t lexical_space(const char *at) {
    const Rune rune = utf8_decode(at);
    return utf8_is_space(rune.code) ? rune.size : 0;
}

size_t lexical_separator(const char *at) {
    return *at == ',' || *at == ';' ? 1 : lexical_space(at);
}

bool lexical_is_binary(char byte) {
    return ((unsigned char)byte < ' ' && (byte < '\t' || byte > '\r')) || byte == 0x7F;
}

bool lexical_ends_line(const char *at) {
    return *at == '\0' || *at == '#' || lexical_line_end(at) > 0;
}

size_t lexical_fence(const char *at) {
    size_t size = strspn(at, *at == '~' ? "~" : "`");
    if (size < 3 || is_digit(at[size])) {
        return 0;
    }
    size += strspn(at + size, "abcdefghijklmnopqrstuvwxyz0123456789+-");
    return size <= LONGEST_FENCE && lexical_ends_line(at + size + strspn(at + size, " \t")) ? size
                                                                                            : 0;
}

size_t lexical_token(const char *at) {
    const char *end = at;
    while (end - at <= NUMBER_MAX_LENGTH + 2 * UTF8_MAX_BYTES && !lexical_ends_line(end) &&
           !lexical_is_bracket(*end) && lexical_separator(end) == 0) {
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
            const size_t gap = lexical_space(at + size);
            size += gap > 0 && digit_run(at + size + gap) == 3 ? gap + 3 : 0;
        }
    }
    return size > lead && quote_size(at + size) > 0 ? size : 0;
}

/* The spaces that group thousands: no-break, figure, thin and narrow. */
static size_t grouping_space_size(const char *at) {
    const Rune rune = utf8_decode(at);
    const bool groups =
        rune.code == 0xA0 || rune.code == 0x2007 || rune.code == 0x2009 || rune.code == 0x202F;
    return groups ? rune.size : 0;
}

size_t lexical_spaced_thousands(const char *at) {
    const size_t quote = quote_size(at);
    const size_t prefix = quote + (at[quote] == '+' ? 1 : 0);
    const size_t lead = digit_run(at + prefix);
    if (lead == 0 || lead > 3 || at[prefix] == '0') {
        return 0;
    }
    const size_t group = prefix + lead + grouping_space_size(at + prefix + lead);
    return digit_run(at + group) == 3 ? group + 3 : 0;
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
        if (lexical_ends_line(after) || strchr(",;\t])}", *after) != NULL ||
            (*after == ' ' && *at == '#')) {
            return (size_t)(after - at);
        }
    }
    return 0;
}

/* People write 1.5e3 themselves, and a spreadsheet leaves that whole. */
bool lexical_is_rounded(Bytes number) {
    const char *point = memchr(number.at, '.', number.size);
    const size_t decimals = point != NULL ? digit_run(point + 1) : 0;
    const bool has_power = decimals > 0 && (point[1 + decimals] | ' ') == 'e';
    const long power = has_power ? strtol(point + 2 + decimals, NULL, 10) : 0;
    return power > (long)decimals && (decimals > 1 || power >= SHORTENED_POWER);
}
