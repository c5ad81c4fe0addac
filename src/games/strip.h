/* What the games on a numbered strip share. The piles are the squares that are taken, in rising
 * order. A move has one of those as its {amount}, and another square as what is {left}. */
#pragma once

#include "coach/hint.h"
#include "games/disguise.h"

void strip_sort(NumberList *squares);

/* Of sorted squares: the index of a 0, or of one that comes twice. NO_INDEX if all are sound. */
size_t strip_find_fault(const uint64_t *squares, size_t count);

/* A square that is not taken has the board's count for its place. */
bool strip_aim(const Position *board, Move *move);

Move strip_move_for(const Position *board, Cut cut);

/* The first hint: who wins, and then `text`, beside heaps that are not yet in groups. */
const char *strip_look(Hint *hint, const char *text);

/* For a Coach's initialiser: all but its `reason` and `leaving`. */
#define STRIP_COACH(look, idea)                                                                    \
    .task = N_("Find a winning move."), .sum_name = N_("nim-sum"), .picture = disguise_picture,    \
    .lead = disguise_lead, .hints = {look, idea, hint_say_last_step},                              \
    .teaching = {.skill = "value", .fewest_dealt = 2, .differ = true}
