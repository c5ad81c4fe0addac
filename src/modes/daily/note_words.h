/* Hints and reviews in the notebook's words: won, lost, twins and worths. */
#pragma once

#include "coach/coach.h"
#include "modes/daily/day.h"
#include "modes/daily/pairing.h"

const Coach *note_words_of(Likeness likeness);

/* NULL for a board that no notebook covers. */
const Coach *note_words_for(const Position *start, Date day);

/* How right notes win the game. */
const char *note_words_say_use(const Riddle *riddle);
