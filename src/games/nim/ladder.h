/* The simplest reason that is true of a board. Under a take limit the same reasons apply to what
 * is left over after whole groups of K + 1, and misère departs from them only near the end. */
#pragma once

#include "games/nim/nim.h"

/* The first that fits applies. */
typedef enum {
    RUNG_FIXED,    /* a move takes exactly one stone */
    RUNG_ONE_HEAP, /* that may be taken whole */
    RUNG_ROUNDS,   /* one heap, beyond the limit */
    RUNG_SINGLES,
    RUNG_ENDGAME,  /* misère, with one heap worth more than 1 */
    RUNG_LEFTOVER, /* one heap at most has stones left over */
    RUNG_TWO_HEAPS,
    RUNG_TWINS, /* equal heaps, beside two others at most */
    RUNG_GROUPS,
} Rung;

typedef struct {
    const Analysis *analysis;
    Rung rung;
    bool won;
    bool misere;
    bool fixed;        /* nobody has a choice that matters */
    uint64_t round;    /* K + 1 if some heap is beyond the limit, or else 0 */
    uint64_t count;    /* of the stones, or of the singles, that the reason counts */
    size_t heaps[2];   /* that the reason is about */
    size_t heap_count; /* on the last rung, more than two */
    size_t twins[2];   /* the first pair that cancels */
    size_t twin_pairs;
} Ladder;

/* The board must have stones. */
Ladder ladder_of(const Analysis *analysis);

/* What is said on one rung. */
typedef struct {
    const char *(*look)(const Ladder *ladder, Hint *hint);
    const char *(*idea)(const Ladder *ladder, Hint *hint);
    const char *(*leaving)(const Ladder *ladder, Vocabulary vocabulary);
} RungWords;

extern const RungWords simple_rung_words[RUNG_GROUPS];
extern const RungWords groups_rung_words;

const char *groups_say_move(const Ladder *ladder, Hint *hint);
