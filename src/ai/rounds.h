/* The boards of a match. In each round either seat holds the winning side once. */
#pragma once

#include "state/match.h"

/* The first game, on a board that depends only on the rules and the seating's seed. */
void rounds_deal_first(Match *match, const Rules *rules, const Seating *seating);

/* The game that follows `last`, which must be over and not the end of its match. */
void rounds_deal_next(Match *next, const Match *last);
