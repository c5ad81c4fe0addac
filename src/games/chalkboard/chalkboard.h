/* What the files of the chalkboard game share. */
#pragma once

#include "ai/dealer.h"
#include "coach/coach.h"

typedef enum { CHALK_XOR_ZERO, CHALK_EVEN_COUNT, CHALK_ODD_COUNT } ChalkReason;

extern const Strategy chalkboard_strategy;
extern const Dealing chalkboard_dealing;
extern const Coach chalkboard_coach;
extern const Words chalkboard_words;

const char *chalkboard_hint_xor(Hint *hint);
const char *chalkboard_hint_fatal(Hint *hint);
const char *chalkboard_hint_move(Hint *hint);
