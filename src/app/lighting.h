/* What the picture of a slate shows: which board, and how many of its lamps. */
#pragma once

#include "app/scene.h"

/* Must stay where it is. */
typedef struct {
    Position board; /* after a loss, as it stood before the fatal move */
    Analysis analysis;
    Move fatal; /* that move, or NO_MOVE */
    bool is_open;
    Move mark;
    Lamps shown;
    Lamps room;       /* enough for either seat's, so that the board holds still */
    int columns;      /* lamps in a row */
    uint64_t flipped; /* by the latest move */
    bool tabled;      /* the binary table stands beside the slate, in place of the lamps */
    bool tells_fatal; /* of each move */
} Lighting;

void lighting_init(Lighting *lighting, const BoardScene *scene);
void lighting_finish(Lighting *lighting);

/* Whether the move erases the number at this place. One that is not legal points at its own. */
bool lighting_covers(const Position *board, Move move, size_t place);
