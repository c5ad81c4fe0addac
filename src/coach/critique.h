/* Why an answer was right or wrong, on the player's own board. */
#pragma once

#include "coach/coach.h"

/* For a review: what the move left, the reply that punishes it, and what would have won. */
const char *critique_mistake(const Position *before, Move move, Vocabulary vocabulary);

/* "That leaves two equal heaps." */
const char *critique_effect(const Position *before, Move move, Vocabulary vocabulary);

/* Asks about one false rule that the move follows, whether or not it happens to win; or "". */
const char *critique_false_rules(const Analysis *before, Move move, Vocabulary vocabulary);

/* For a wrong answer: what it leaves, the reply, and any false rule that it follows. */
const char *critique_miss(const Position *before, Move move, Vocabulary vocabulary);

/* The move that the hints lead to, and what it leaves. */
const char *critique_way_to_win(const Analysis *won, Vocabulary vocabulary);

/* The computer's answer to a wrong try, which has led to `after`. */
const char *critique_reply(const Position *after, const Turn *reply, Vocabulary vocabulary);

/* The verdict on a position, with the reason that the hints would give. */
const char *critique_verdict(const Analysis *analysis, Vocabulary vocabulary);

/* If the person to move has plainly beaten the computer, all that is left for them to do; or "". */
const char *critique_easy_finish(const Match *match);
