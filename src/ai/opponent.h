/* How the computer chooses its move. */
#pragma once

#include "ai/analysis.h"
#include "state/match.h"

/* Depends on nothing but its arguments, so undo, resuming and a shared command line all lead to
 * the same move. The game must be open. */
Move opponent_move(const Position *position, Level level, uint64_t seed);
Move opponent_reply(const Match *match);

/* The least move at some playable place, each as likely as the next. */
Move opponent_guess(const Position *position, Random *random);

/* A learner in a game with no XOR. It knows the traps whose numbers are `known` at most, and
 * otherwise takes up to `most` stones from this place. */
Move opponent_recall_or_guess(const Analysis *analysis, uint64_t known, Cut most, Random *random);
