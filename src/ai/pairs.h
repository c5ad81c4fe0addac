/* Equal numbers cancel, and people see that long before they see binary. */
#pragma once

#include "state/position.h"

/* The non-zero numbers on a board, in order, so that copies are quick to count. */
typedef struct {
    uint64_t *values;
    size_t count;
    uint64_t total;
    size_t unpaired; /* how many are left once equal ones are paired off */
} Pairs;

void pairs_init(Pairs *pairs, const Position *position);
void pairs_finish(Pairs *pairs);
size_t pairs_copies(const Pairs *pairs, uint64_t value);

/* How many would be unpaired if one `from` became a different `to`. */
size_t pairs_unpaired_after(const Pairs *pairs, uint64_t from, uint64_t to);

/* For each place, the other pile of the same worth that cancels it, or NO_INDEX. Each pairs with
 * the next of its worth, so of an odd number the last is alone. The caller frees the array. */
size_t *pairs_find_twins(const Position *board);
size_t *pairs_find_same_sizes(const Position *board); /* the same, by size and not by worth */
