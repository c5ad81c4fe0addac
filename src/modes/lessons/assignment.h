/* What a teacher's lesson has beyond a built-in one: which work it is, its boards, and its end. */
#pragma once

#include "modes/lessons/marking.h"

/* Sets the marking's name. What a release stored about the same work comes under it too. Returns
 * what the pupil should know about their earlier work, or "". */
const char *assignment_open(Marking *marking, const char *content);

bool assignment_is_half_done(const Player *player, const Lesson *lesson, const char *content);

/* For the start of that step. Only the first `seed` that a homework is given counts. */
Dealer assignment_dealer(const Marking *marking, size_t at, uint64_t seed);

/* Call the first just before the work is recorded as done. */
const char *assignment_say_mark(const Marking *marking);
const char *assignment_say_hand_in(const char *name);

/* Whether the program has the command for that. */
bool assignment_can_be_handed_in(void);
