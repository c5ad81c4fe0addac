/* The binary table: what it holds, and its form as plain text. */
#pragma once

#include "coach/hint.h"

/* How many binary columns the worths of this board, and of any later one, can need. */
int table_columns(const Position *position);

/* Whether some heap is worth less than it holds, so that remainders need a column. */
bool table_has_remainders(const Position *position);

/* What the misère endgame counts: "single stones", or "remainders of 1". */
const char *table_singles(const Position *position);

/* What the reader must know when the columns are not the whole story; may be empty. */
const char *table_caption(const Position *position);

/* Whole lines. A long board shows its first rows; `fatal` adds what each erasure would leave. */
void table_add_text(Text *out, const Position *position, TableMode mode, bool fatal);
