/* The answers of `judge`. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/reading/number_list.h"
#include "state/game.h"

/* `judge`'s answers, held at a bit each until the input is known to be sound. */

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

/* `judge`'s quick way through short cases in plain digits, with one call of the reader for many. */

typedef struct {
    Rules rules;
    uint64_t heaps; /* in each case, which then has no count before it; or 0 */
    bool until_end; /* zeros in place of a case end them */
    HeldAnswers answers;
    NumberList held; /* the present case, where it is needed whole */
} Judging;

/* Stops at whatever needs thought, and leaves that unread. Returns how many it has answered. */
uint64_t plain_cases_answer(Judging *judging, Reader *reader, uint64_t most);
