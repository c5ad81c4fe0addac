/* What the chalkboard games share: whoever makes the XOR 0, and so puts every lamp out, loses. */
#pragma once

#include "coach/coach.h"
#include "coach/table.h"

Outcome lamp_rule_outcome(const Position *board);

extern const TableWords lamp_rule_table;
extern const char lamp_rule_goal[];
extern const char lamp_rule_table_about[];

/* A Words' `example`, and a Coach's `picture`. */
const char *lamp_rule_example(const Position *board);
Emphasis lamp_rule_picture(const Analysis *analysis, Vocabulary vocabulary);

/* Which lamps the last move put out, and then what `say_why` says of the board before that move. */
const char *lamp_rule_ending(const Match *match,
                             const char *(*say_why)(const Match *match, const Analysis *before));
