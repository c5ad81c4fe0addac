/* Why an answer was right or wrong, on the player's own board. */
#pragma once

#include "coach/words.h"

/* For a review: what the move left, the reply that punishes it, and what would have won. */
const char *critique_mistake(const Position *before, Move move, Vocabulary vocabulary);

/* "That left every column even (nim-sum 0)." */
const char *critique_effect(const Position *before, Move move, Vocabulary vocabulary);

/* The same for a wrong try, naming the heaps that it left, since the reply soon changes them. */
const char *critique_try(const Position *before, Move move, Vocabulary vocabulary);

/* The computer's answer to a wrong try, which has led to `after`. */
const char *critique_reply(const Position *after, Move reply, Vocabulary vocabulary);

/* Plays the rest of a lost game in words, if it is short. */
const char *critique_play_out(const Position *board);

/* The verdict on a position, with the reason that the hints would give. */
const char *critique_verdict(const Analysis *analysis, Vocabulary vocabulary);

/* The nim-sum, worked column by column, and where `answer` went astray. */
const char *critique_sum(const Analysis *analysis, uint64_t answer, Vocabulary vocabulary);
