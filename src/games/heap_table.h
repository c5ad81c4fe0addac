/* The values of a rule on heaps from size 0 on, each worked out from those before it. */
#pragma once

#include "games/heap_game.h"
#include "games/heap_splits.h"

enum { TABLE_MOST_SIZE = 1000000, TAKE_SET_MOST_SIZE = 10000000 };

typedef struct {
    Rules rules;
    const HeapRule *rule;
    Splits sizes;
    struct Take *takes; /* of a regular rule: those that fit the sizes so far */
    size_t take_count;
    size_t take_capacity;
    uint64_t next_take;
    unsigned split_parities;
    Period period;         /* once one is proved */
    size_t sought_at;      /* how many sizes it had when one was last looked for */
    struct LowValues *low; /* under a take set */
} HeapTable;

/* The tables of the last few rules are kept. This one is good until other rules are asked for. */
HeapTable *heap_table_of(const Rules *rules);

/* Grows it until it has this size, proves a period, or runs out of its budget. Returns whether it
 * then tells the size. */
bool heap_table_extend(HeapTable *table, uint64_t heap);

/* From the sizes that it has now. Growing looks for one only each time that their count doubles. */
void heap_table_seek_period(HeapTable *table);

/* These take a size that it tells. Of an irregular rule, the first says yes and the second `from`.
 * One is whether some move leaves this value. The other passes over smaller parts, from `from` on,
 * of splits that do not: it gives the first that may, which can be past the last. */
bool heap_table_reaches(const HeapTable *table, uint64_t heap, uint64_t value);
uint64_t heap_table_next_split(const HeapTable *table, uint64_t heap, uint64_t from,
                               uint64_t value);

uint64_t heap_table_most_taken(const HeapTable *table);
