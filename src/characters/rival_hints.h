/* What a rival changes in hints and reviews: its habit can be used against it, and with a star at
 * stake no idea is told that is still to be found. */
#pragma once

#include "coach/ideas.h"
#include "coach/review.h"

/* For a hint in a match. `ideas` is room for those that it may use, and must last as long. */
void rival_suit_hint(Hint *hint, Ideas *ideas);

/* Its board is lost against perfect play. A rival with no flaw has a hard board instead. */
bool rival_is_swindle(const Match *match);

/* As review_init. But in a swindle, a move that forces the win against the rival is no mistake. */
void rival_review(Review *review, const Match *match);

/* For a game that the player lost, notes in the review the move that threw the last chance away. */
void rival_mark_turn(const Match *match, Review *review);
