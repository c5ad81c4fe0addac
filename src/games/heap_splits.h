/* A table of values in which the splits of a heap are quick to search.
 *
 * In many games that split heaps, some mask makes nearly every size *common*: an odd number of its
 * value's bits lie in the mask. Two common values XOR to one that is not, so only a split with a
 * *rare* part can be worth a common value, and such splits are few: in Grundy's game, 1,273 of the
 * first million sizes are rare. That is Berlekamp, Conway and Guy's sparse space.
 *
 * So those splits are tried, and a few hundred others. A rare value that is still missing is then
 * searched for, and nearly always turns up early. The answer is exact for any mask. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { SPLITS_MOST_VALUE = INT16_MAX };

/* Which sizes are common. */
typedef struct {
    unsigned mask;      /* 0 where none makes enough of them so */
    unsigned by_parity; /* 1 if the size counts as a bit of the mask, where it is odd */
    unsigned shift;     /* added to the size before that */
} Sparseness;

typedef struct {
    uint16_t *values;
    uint16_t *reversed; /* size 0 is at `most`, so that both parts of a split are read forwards */
    size_t count;
    size_t most;
    unsigned all_bits; /* of the values */
    Sparseness sparse;
    struct RareSize *rare; /* rising */
    size_t rare_count;
    size_t rare_capacity;
    uint64_t work; /* about one for each cycle of a processor */
} Splits;

/* With room for the sizes from 0 to `most`. */
void splits_init(Splits *splits, size_t most);
void splits_finish(Splits *splits);
void splits_add(Splits *splits, uint16_t value);

/* Chooses the mask from the values so far. `parities` has bit 0 set if some split takes an even
 * number of stones, and bit 1 if some takes an odd number. */
void splits_choose_mask(Splits *splits, unsigned parities);

/* The rest is about two parts of different sizes, neither empty, that add up to `stones`. */

/* Marks what the splits that are cheap to try are worth. All those with a rare part are tried. */
void splits_mark(Splits *splits, size_t stones, bool *reached);

/* Whether a split is worth a value that splits_mark has left unmarked. */
bool splits_reach_unmarked(Splits *splits, size_t stones, unsigned value);

/* The least smaller part, of `from` or more, of a split that is worth this; or 0. */
size_t splits_find(const Splits *splits, size_t stones, size_t from, unsigned value);
