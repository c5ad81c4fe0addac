/* Why an answer was right or wrong, on the player's own board. */
#pragma once

#include "coach/coach.h"

/* For a review: what the move left, the reply that punishes it, and what would have won. */
const char *critique_mistake(const Position *before, Move move, Vocabulary vocabulary);

/* "That left every column even (nim-sum 0)." */
const char *critique_effect(const Position *before, Move move, Vocabulary vocabulary);

/* Names each false rule that the move follows, whether or not it happens to win; or "". */
const char *critique_false_rules(const Analysis *before, Move move, Vocabulary vocabulary);

/* For a wrong try: any false rule that it follows and what it left, but never the right move. */
const char *critique_try(const Position *before, Move move, Vocabulary vocabulary);

/* The computer's answer to a wrong try, which has led to `after`. */
const char *critique_reply(const Position *after, const Turn *reply, Vocabulary vocabulary);

/* The verdict on a position, with the reason that the hints would give. */
const char *critique_verdict(const Analysis *analysis, Vocabulary vocabulary);
