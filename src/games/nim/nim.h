/* What the files of Nim share. */
#pragma once

#include "ai/dealer.h"
#include "coach/coach.h"

typedef enum {
    NIM_NO_STONES,
    NIM_UNBALANCED,   /* the nim-sum is not 0 */
    NIM_BALANCED,     /* the nim-sum is 0 */
    NIM_LAST_BIG,     /* misère: one heap is worth more than 1 */
    NIM_EVEN_SINGLES, /* misère: none is, and an even number are worth 1 */
    NIM_ODD_SINGLES,
} NimVerdict;

extern const Strategy nim_strategy;
extern const Dealing nim_dealing;
extern const Coach nim_coach;
extern const Words nim_words;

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

Move nim_lead(const Analysis *won);
Emphasis nim_picture(const Analysis *analysis, Vocabulary vocabulary);

const char *nim_false_rules(const Analysis *before, Move move, Vocabulary vocabulary);
const char *nim_lesson(const Analysis *analysis);
const char *nim_leaving(const Analysis *after, Vocabulary vocabulary);
const char *nim_easy_finish(const Analysis *lost);
const char *nim_hint_look(Hint *hint);
const char *nim_hint_idea(Hint *hint);
const char *nim_hint_move(Hint *hint);
