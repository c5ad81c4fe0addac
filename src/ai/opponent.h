/* Who sits in the second seat, and how the computer chooses its move. */
#pragma once

#include "base/random.h"
#include "state/position.h"

typedef enum { LEVEL_HUMAN, LEVEL_EASY, LEVEL_MEDIUM, LEVEL_PERFECT } Level;
enum { LEVEL_COUNT = 4 };

extern const char *const level_names[LEVEL_COUNT];

/* Depends on nothing but its arguments, so undo, resuming and a shared command line all lead to
 * the same move. The game must be open. */
Move opponent_move(const Position *position, Level level, uint64_t seed);

/* Any playable place, each as likely as the next. */
size_t opponent_random_place(const Position *position, Random *random);
