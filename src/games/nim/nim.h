/* What the files of Nim share. */
#pragma once

#include "coach/table.h"

typedef enum {
    NIM_NO_STONES,
    NIM_UNBALANCED,   /* the nim-sum is not 0 */
    NIM_BALANCED,     /* the nim-sum is 0 */
    NIM_LAST_BIG,     /* misère: one heap is worth more than 1 */
    NIM_EVEN_SINGLES, /* misère: none is, and an even number are worth 1 */
    NIM_ODD_SINGLES,
} NimVerdict;

extern const Strategy nim_strategy;
extern const Words nim_words;

/* The most that one move may take from a heap. */
static inline uint64_t nim_most_take(const Rules *rules, uint64_t heap) {
    return rules->max_take == 0 ? heap : min_u64(heap, rules->max_take);
}

Move nim_best_try(const Analysis *lost);
Move nim_learner_move(const Analysis *analysis, Level level, Random *random);

Move nim_lead(const Analysis *won);
Emphasis nim_picture(const Analysis *analysis, Vocabulary vocabulary);
Length nim_length(const Analysis *analysis);

const char *nim_false_rules(const Analysis *before, Move move, Vocabulary vocabulary);
const char *nim_lesson(const Analysis *analysis);
const char *nim_leaving(const Analysis *after, Vocabulary vocabulary);
const char *nim_hint_look(Hint *hint);
const char *nim_hint_idea(Hint *hint);
const char *nim_hint_move(Hint *hint);
