/* The binary table: what it holds, and its form as plain text. */
#pragma once

#include "coach/coach.h"

/* How a game's table speaks of a pile. */
typedef struct TableWords {
    const char *(*worth_name)(const Position *board); /* heads that column; "" to leave it out */
    const char *(*split)(const Position *board, size_t place); /* a row of the table of groups */
    const char *(*sentence)(const Position *board, size_t place);
} TableWords;

/* For piles that are worth their own size, or its remainder. */
extern const TableWords table_of_groups;

/* How many binary columns the worths of this board need; in Nim, those of any later one too. */
int table_columns(const Position *position);

/* The size of the whole groups that drop out of these heaps, leaving remainders; or 0. */
uint64_t table_round(const Position *position);

/* What goes under it, or "". */
const char *table_caption(const Analysis *analysis);

/* What a legal move would make of its pile's row, and of the sum. */
typedef struct {
    uint64_t pile;
    uint64_t worth;
    uint64_t sum;
} TablePreview;

TablePreview table_preview(const Analysis *analysis, Move move);

/* Whole lines. A long board shows its first rows, with each one's outcome if that is asked for. */
void table_add_text(Text *out, const Analysis *analysis, TableMode mode, const Emphasis *emphasis);

/* The same for the ear: a sentence a row. */
void table_add_sentences(Text *out, const Analysis *analysis, TableMode mode,
                         const Emphasis *emphasis);
