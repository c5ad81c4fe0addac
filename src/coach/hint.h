/* The hint key: three steps, each about the numbers on the board. */
#pragma once

#include "coach/words.h"

/* `step` is from 1 to HINT_STEPS, and only the last gives a `move`. The game must be open. */
const char *hint_give(const Match *match, int step, Emphasis *emphasis, Move *move);
