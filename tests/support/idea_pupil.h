/* A simulated player who has the ideas of the first few rivals, and otherwise guesses. It works
 * them out for itself, and shares no strategy with the program. */
#pragma once

#include "base/random.h"
#include "characters/rival.h"

/* Each has its own rival's idea and those before it. */
typedef enum {
    HAS_NO_IDEA,
    HAS_LOOK_AHEAD,
    HAS_FOURS,
    HAS_EQUAL_HEAPS,
    HAS_TWINS,
    HAS_ONE_TWO_THREE,
    HAS_SMALL_GROUPS,
    HAS_ALL_GROUPS,
    HAS_CARE,
    HAS_MISERE,
    HAS_LEFTOVERS,
    HAS_FATAL_NUMBERS,
    HAS_EVEN_STAIRS,
    HAS_VALUES,
    HAS_GAPS,
    HAS_HEADS,
    HAS_QUEEN_TRAPS,
    HAS_FIBONACCI_GROUPS,
} Knowledge;

typedef struct {
    unsigned knowledge;    /* a Knowledge: how many rivals' ideas it has */
    unsigned errs_once_in; /* moves, when it plays a losing one; 0 for never */
} IdeaPupil;

Move idea_pupil_move(IdeaPupil pupil, const Position *board, Random *random);

/* Plays the game out against its rival. */
void idea_pupil_play(IdeaPupil pupil, Match *match, Random *random);
