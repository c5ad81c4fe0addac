#include "base/reading/layout.h"

static size_t count_lines(const Rows *rows) {
    size_t lines = 0;
    for (size_t i = 0; i < rows->count; i++) {
        lines += rows->begins_line[i] ? 1 : 0;
    }
    return lines;
}

/* How many cases fill the list from `at` on, each with its count first on a line; else 0. */
static size_t count_cases(const Rows *rows, size_t at) {
    size_t cases = 0;
    for (; at < rows->count; at += 1 + (size_t)rows->values[at]) {
        if (!rows->begins_line[at] || rows->values[at] >= rows->count - at) {
            return 0;
        }
        cases++;
    }
    return cases;
}

ListLayout layout_of(const Rows *rows) {
    if (rows->count < 2) {
        return LAYOUT_LIST;
    }
    if (rows->begins_line[1] && rows->values[0] == rows->count - 1) {
        return LAYOUT_ONE_CASE;
    }
    if (rows->values[0] > 0 && rows->values[0] == count_cases(rows, 1)) {
        return LAYOUT_CASES;
    }
    /* A plain column of small numbers fits this too often by chance. */
    const bool until_end = count_cases(rows, 0) > 1 && count_lines(rows) < rows->count;
    if (until_end) {
        return LAYOUT_UNTIL_END;
    }
    return layout_numbers_its_rows(rows) ? LAYOUT_NUMBERED : LAYOUT_LIST;
}

bool layout_numbers_its_rows(const Rows *rows) {
    size_t lines = 0;
    for (size_t i = 0; i < rows->count; i++) {
        if (rows->begins_line[i] && rows->values[i] != rows->values[0] + lines++) {
            return false;
        }
    }
    return lines > 1 && lines < rows->count && rows->values[0] <= 1;
}
