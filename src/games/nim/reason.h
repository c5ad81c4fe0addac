/* The simplest reason that is true of a board. Under a take limit the same reasons apply to what
 * is left over after whole groups of K + 1, and misère departs from them only near the end. */
#pragma once

#include "coach/coach.h"

/* The first that fits applies. */
typedef enum {
    REASON_FIXED,    /* a move takes exactly one stone */
    REASON_ONE_HEAP, /* that may be taken whole */
    REASON_ROUNDS,   /* one heap, beyond the limit */
    REASON_SINGLES,
    REASON_ENDGAME,  /* misère, with one heap worth more than 1 */
    REASON_LEFTOVER, /* one heap at most has stones left over */
    REASON_TWO_HEAPS,
    REASON_TWINS, /* equal heaps, beside two others at most */
    REASON_GROUPS,
} ReasonKind;

typedef struct {
    const Analysis *analysis;
    ReasonKind kind;
    bool won;
    bool misere;
    bool fixed;        /* nobody has a choice that matters */
    uint64_t round;    /* K + 1 if some heap is beyond the limit, or else 0 */
    uint64_t count;    /* of the stones, or of the singles, that the reason counts */
    size_t heaps[2];   /* that the reason is about */
    size_t heap_count; /* for REASON_GROUPS, more than two */
    size_t twins[2];   /* the first pair that cancels */
    size_t twin_pairs;
} Reason;

/* The board must have stones. */
Reason simplest_reason(const Analysis *analysis);

/* What is said of one kind of reason. */
typedef struct {
    const char *(*look)(const Reason *reason, Hint *hint);
    const char *(*idea)(const Reason *reason, Hint *hint);
    const char *(*leaving)(const Reason *reason, Vocabulary vocabulary);
} ReasonWords;

extern const ReasonWords simple_reason_words[REASON_GROUPS];
