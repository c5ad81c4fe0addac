/* The binary table: what it holds, and its form as plain text. */
#pragma once

#include "coach/words.h"

/* How many binary columns the worths of this board need; in Nim, those of any later one too. */
int table_columns(const Position *position);

/* Whether some heap is worth less than it holds, so that remainders need a column. */
bool table_has_remainders(const Position *position);

/* What a legal move would make of its pile's row, and of the sum. */
typedef struct {
    uint64_t pile;
    uint64_t worth;
    uint64_t sum;
} TablePreview;

TablePreview table_preview(const Analysis *analysis, Move move);

/* The sum that the least move at a playable place would leave. */
uint64_t table_outcome(const Analysis *analysis, size_t place);

/* Whole lines. A long board shows its first rows, with each one's outcome if that is asked for. */
void table_add_text(Text *out, const Analysis *analysis, TableMode mode, const Emphasis *emphasis);

/* The same for the ear: a sentence a row. */
void table_add_sentences(Text *out, const Analysis *analysis, TableMode mode,
                         const Emphasis *emphasis);
