/* `judge`'s answers, held at a bit each until the input is known to be sound. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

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
    const size_t at = answers->count++;
    const unsigned earlier = answers->lost[at / 8] & ((1U << at % 8) - 1);
    answers->lost[at / 8] = (uint8_t)(earlier | (unsigned)!won << at % 8);
}

/* Prints them, a line each, and forgets them. */
void answers_print(HeldAnswers *answers);
void answers_finish(HeldAnswers *answers);
