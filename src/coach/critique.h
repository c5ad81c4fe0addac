/* Why an answer was right or wrong, on the player's own board. */
#pragma once

#include "coach/sentences.h"

/* "That left every column even (nim-sum 0)." */
void critique_effect(Text *out, const Position *before, Move move, Vocabulary vocabulary);

/* For a review: what the move left, the reply that punishes it, and what would have won. */
void critique_mistake(Text *out, const Position *before, Move move);

/* Plays the rest of a game that the player to move has lost, in words. */
void critique_play_out(Text *out, const Position *position);

/* The verdict on a position, shown by a move and its answer, and by the rule if that is known. */
void critique_verdict(Text *out, const Position *position, Vocabulary vocabulary);

/* The nim-sum, worked column by column, and where `answer` went astray. */
void critique_sum(Text *out, const Position *position, uint64_t answer, Vocabulary vocabulary);
