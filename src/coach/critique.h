/* Why an answer was right or wrong, on the player's own board. */
#pragma once

#include "coach/sentences.h"

/* For a review: what the move left, the reply that punishes it, and what would have won. */
void critique_mistake(Text *out, const Position *before, Move move);

/* "That left every column even (nim-sum 0)." */
void critique_effect(Text *out, const Position *before, Move move, Vocabulary vocabulary);

/* The same for a wrong try, naming the heaps that it left, since the reply soon changes them. */
void critique_try(Text *out, const Position *before, Move move, Vocabulary vocabulary);

/* Plays the rest of a lost game in words, if it is short. */
void critique_play_out(Text *out, const Position *position);

/* The verdict on a position, shown by a move and its answer, and by the rule if that is known. */
void critique_verdict(Text *out, const Position *position, Vocabulary vocabulary);

/* The nim-sum, worked column by column, and where `answer` went astray. */
void critique_sum(Text *out, const Position *position, uint64_t answer, Vocabulary vocabulary);
