/* The hint key: three steps, each about the numbers on the board. The game must be open. */
#pragma once

#include "coach/coach.h"

/* A hint to someone who plays the computer, or to the player to move in a match. */
Hint hint_about(const Analysis *analysis, Vocabulary vocabulary);
Hint hint_in_match(const Analysis *analysis, Vocabulary vocabulary, const Match *match);

/* `step` is from 1 to HINT_STEPS. Sets the hint's emphasis, and at the last step its move. */
const char *hint_say(Hint *hint, int step);

/* The picture of the board that goes no further than the ideas that are allowed. */
Emphasis hint_picture(const Hint *hint);

/* Whether the player can win; nothing if the hint keeps that to itself. */
const char *hint_say_verdict(const Hint *hint);

/* For a last step whose reason needs no working: the move, and what it leaves. */
const char *hint_say_plain_move(const Hint *hint);

/* The whole of such a step, on a board that is won or lost. */
const char *hint_say_last_step(Hint *hint);

/* A `leaving` that names the board by `numbers`, and gives no reason. */
const char *hint_say_if_trap(const Analysis *after, const char *numbers);
