/* What a sentence claims about a board, held against the oracle. */
#pragma once

#include "coach/coach.h"

#include "coach/sentences.h"

/* Fails the test if `text` says anything false of `board`. Claims about what a move left, and
 * about the reply to it, are held against `after`, which may be NULL if no move is spoken of. */
void claims_check(const char *text, const Position *board, const Position *after);

/* The part of that for games that are Nim in disguise. */
void claims_check_disguised(const char *text, const Position *board, const Position *after);

/* Fails the test if some kind of claim was never met, as it would be after a change of wording. */
void claims_assert_all_met(void);

/* The text speaks of the wrong move, and then of the right one. */
void claims_check_correction(const char *text, const Position *board, Move wrong, Move right);

/* Nothing of binary is said or shown to someone who has not met it. */
void claims_check_words(const char *text, TableMode table, Vocabulary vocabulary);

/* The same, for a text about `move`, which may be NO_MOVE. */
void claims_check_move(const char *text, const Position *board, Move move);
