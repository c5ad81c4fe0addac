/* What the chalkboard games share: whoever makes the XOR 0, and so puts every lamp out, loses. */
#pragma once

#include "coach/lamps.h"
#include "coach/table.h"

Outcome lamp_rule_outcome(const Position *board);

/* "lamp 4", or "lamps 4 and 1". There must be one. */
const char *lamps_say(uint64_t lamps);

extern const LampWords lamp_words;

extern const TableWords lamp_rule_table;
extern const char lamp_rule_goal[];
extern const char lamp_rule_in_full[];
extern const char lamp_rule_table_about[];
extern const char lamp_rule_won_at_once[]; /* for `solve` */

const char *lamp_rule_ending(const Match *match);
