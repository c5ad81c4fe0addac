/* What a player may have found out. An idea lets its holder recognise some traps: boards that are
 * lost for whoever has to move. It is never wrong; a rival's false beliefs are among its habits. */
#pragma once

#include "ai/analysis.h"

typedef struct {
    const char *name;
    bool (*recognises)(const Analysis *lost);
    uint64_t most_heaps; /* on a board with more, the game's hints would go beyond it; 0 for any */
} Idea;

/* NULL if there is none of that name. */
const Idea *idea_named(const char *name);

bool idea_sees_trap(const Idea *idea, const Analysis *analysis);

/* Whether this legal move leaves a trap that the idea recognises. */
bool idea_explains(const Idea *idea, const Position *board, Move move);

/* Such a move, or NO_MOVE. */
Move idea_find_win(const Idea *idea, const Analysis *analysis);
