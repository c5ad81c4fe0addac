/* `judge`'s quick way through short cases in plain digits, with one call of the reader for many. */
#pragma once

#include "base/reading/reader.h"
#include "state/game.h"
#include "tools/judge/held_answers.h"

typedef struct {
    Rules rules;
    bool each;      /* a case is one number, with no count before it */
    bool until_end; /* a 0 in place of a case ends them */
    HeldAnswers answers;
} Judging;

/* Stops at whatever needs thought, and leaves that unread. Returns how many it has answered. */
uint64_t plain_cases_answer(Judging *judging, Reader *reader, uint64_t most);
