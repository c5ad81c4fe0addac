/* `judge`'s answers, held at a bit each until the input is known to be sound. */
#pragma once

#include "base/util.h"

/* Starts as {0}, with its words. */
typedef struct {
    const char *words[2]; /* if the first player wins, and if not */
    uint8_t *lost;        /* a bit for each */
    size_t count;
    size_t capacity; /* in bytes */
} HeldAnswers;

void answers_make_room(HeldAnswers *answers, size_t more);

/* There must be room. */
static inline void answers_add(HeldAnswers *answers, bool won) {
    uint8_t *byte = &answers->lost[answers->count / 8];
    const unsigned bit = answers->count++ % 8;
    *byte = (uint8_t)((bit == 0 ? 0 : *byte) | (won ? 0 : 1U << bit));
}

/* Prints them, a line each, and forgets them. */
void answers_print(HeldAnswers *answers);
void answers_finish(HeldAnswers *answers);
