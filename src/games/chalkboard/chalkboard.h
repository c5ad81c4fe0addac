/* What the files of the chalkboard game share. */
#pragma once

#include "coach/coach.h"

typedef enum { CHALK_XOR_ZERO, CHALK_EVEN_COUNT, CHALK_ODD_COUNT } ChalkReason;

extern const Coach chalkboard_coach;
extern const Words chalkboard_words;
