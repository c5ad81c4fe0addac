/* XOR as lamps: a number has one for each of its bits, and erasing it flips those of the board. */
#pragma once

#include "ai/strategy.h"
#include "base/text.h"
#include "state/match.h"

/* More than this under each number could not be taken in at a glance. */
enum { MOST_LAMPS = 7 };

/* By a move that erases. */
uint64_t lamps_flipped(const Edit *edit);
/* The help of the person who is to move, or who is waiting for the computer. */
Lamps lamps_in_play(const Match *match);

/* "lamp 4", or "lamps 4 and 1". There must be one. */
const char *lamps_say(uint64_t lamps);
/* What a move, "erasing 6", would do by flipping some where these are lit. There must be one. */
const char *lamps_say_flip(const char *gerund, uint64_t lit, uint64_t flipped);
/* What the latest move did to the lamps, as a sentence. */
const char *lamps_say_change(const Analysis *after, const Edit *edit);
/* What a seat is shown, as a sentence. */
const char *lamps_say_help(const Seating *seating, Seat seat);
/* Whole lines, in place of the picture. */
void lamps_add_text(Text *out, const Analysis *analysis, Lamps shown);
