/* Games against a rival with a star at stake: the best of three, or the one game of a swindle. */
#pragma once

#include "coach/review.h"
#include "rivals/rival.h"

/* The seating has the rival, the contest and the seed, which chooses the boards. The next seed has
 * the next of each game's boards. */
void challenge_begin(Match *match, const Seating *seating);

/* The game that follows `last`, which must have a sequel. */
void challenge_next(Match *next, const Match *last);

/* Its board is lost against perfect play. A rival with no flaw has a hard board instead. */
bool challenge_is_swindle(const Match *match);

/* Whether the player took every chance that the ideas of the stage could see, and needed this
 * rival's own for at least one of them. */
bool challenge_shows_idea(const Match *match);

/* As review_init. But in a swindle, a move that forces the win against the rival is no mistake. */
void challenge_review(Review *review, const Match *match);

/* For a game that the player lost, notes in the review the move that threw the last chance away. */
void challenge_mark_turn(const Match *match, Review *review);
