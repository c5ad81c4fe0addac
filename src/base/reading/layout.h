/* What the lines of a bare list suggest that it really is. */
#pragma once

#include "base/util.h"

typedef struct {
    const uint64_t *values;
    const bool *begins_line;
    size_t count;
} Rows;

typedef enum {
    LAYOUT_LIST,
    LAYOUT_ONE_CASE,  /* the first line is one number, equal to the count of the rest */
    LAYOUT_CASES,     /* it is the number of counted cases that follow */
    LAYOUT_UNTIL_END, /* several counted cases */
    LAYOUT_NUMBERED,  /* a table whose first column counts its rows */
} ListLayout;

ListLayout layout_of(const Rows *rows);

/* Whether there are several rows and columns, and the first column counts from 0 or 1. */
bool layout_numbers_its_rows(const Rows *rows);
