/* The three riddles of a day, which follow from the date alone. A released date keeps them. */
#pragma once

#include "base/clock.h"
#include "state/position.h"

enum { DAILY_MOST_HEAPS = 4, DAILY_LARGEST_HEAP = 20 };

typedef enum { RIDDLE_ONE_HEAP, RIDDLE_TWO_HEAPS, RIDDLE_FULL_BOARD, RIDDLE_COUNT } RiddleKind;

typedef struct {
    Date date;
    RiddleKind kind;
    Rules rules;
    uint64_t heaps[DAILY_MOST_HEAPS];
    size_t count;
} Riddle;

Rules riddle_rules(Date date);
Riddle riddle_of(Date date, RiddleKind kind);

/* Which a board would be, by its shape alone. */
RiddleKind riddle_kind_of(const Position *start);

/* "One heap". */
const char *riddle_say_kind(RiddleKind kind);

/* The smallest two heaps that differ, and are worth the same but not 0. */
void riddle_find_pair(const Rules *rules, uint64_t pair[2]);
