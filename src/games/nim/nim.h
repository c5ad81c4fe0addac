/* What the files of Nim share. Read them in this order:
 *   nim.c       the rules, and the Game that holds all the parts
 *   strategy.c  how the computer plays
 *   coach.c     which reason explains a board, and the hints and corrections that are made from it
 *   reasons.c   the sentences of each reason */
#pragma once

#include "ai/dealer.h"
#include "coach/coach.h"

/* The most that a move may take; 0 for no limit. */
static inline uint64_t nim_limit(const Rules *rules) {
    return rules->options != NULL ? *(const uint64_t *)rules->options : 0;
}

/* K + 1 if some heap is beyond the limit K, so that only remainders count; or else 0. */
static inline uint64_t nim_round(const Position *board) {
    const uint64_t limit = nim_limit(&board->rules);
    return limit > 0 && position_largest(board) > limit ? limit + 1 : 0;
}

/* The most that one move may take from a heap. */
static inline uint64_t nim_most_take(const Rules *rules, uint64_t heap) {
    return nim_limit(rules) == 0 ? heap : min_u64(heap, nim_limit(rules));
}

extern const Strategy nim_strategy;
extern const Dealing nim_dealing;
extern const Coach nim_coach;

/* Why a board is won or lost, simplest first. Under a limit of K the same reasons apply to what is
 * left over after whole rounds of K + 1, which the sentences call bundles. Misère departs from them
 * only near the end. */
typedef enum {
    REASON_FIXED,    /* a move takes exactly one stone */
    REASON_ONE_HEAP, /* that may be taken whole */
    REASON_ROUNDS,   /* one heap, beyond the limit */
    REASON_SINGLES,  /* no heap is worth more than 1 */
    REASON_ENDGAME,  /* misère, with one heap worth more than 1 */
    REASON_LEFTOVER, /* one heap at most has stones left over */
    REASON_TWO_HEAPS,
    REASON_TWINS, /* equal heaps, beside two others at most */
    REASON_GROUPS,
} ReasonKind;

typedef struct {
    const Analysis *analysis;
    Vocabulary vocabulary; /* of the listener */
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

/* What is said of one kind of reason. */
typedef struct {
    const char *(*look)(const Reason *reason);             /* the first hint */
    const char *(*idea)(const Reason *reason, Hint *hint); /* the second */
    const char *(*leaving)(const Reason *reason);          /* "That leaves ..." */
} ReasonWords;

extern const ReasonWords nim_reason_words[];
