/* What a player may have found out. An idea lets its holder recognise some traps: boards that are
 * lost for whoever has to move. It is never wrong; a rival's false beliefs are among its habits. */
#pragma once

#include "coach/coach.h"

typedef struct {
    const char *name;
    bool (*recognises)(const Analysis *lost);
    uint64_t most_heaps; /* on a board with more, the game's hints would go beyond it; 0 for any */
} Idea;

/* NULL if there is none of that name. */
const Idea *idea_named(const char *name);

bool idea_sees_trap(const Idea *idea, const Analysis *analysis);

/* A move that leaves a trap which the idea recognises, or NO_MOVE. */
Move idea_find_win(const Idea *idea, const Analysis *analysis);

enum { MOST_IDEAS = 8 };

/* Those that a player may use, in the order in which they were met. */
typedef struct Ideas {
    const Idea *known[MOST_IDEAS];
    size_t count;
    const Idea *newest;
    const char *own_words[HINT_STEPS]; /* for the newest, in English; "" for the game's own */
} Ideas;

/* The first that settles the board, by a winning move or as a trap, and the first that explains a
 * move; or NULL. */
const Idea *ideas_find_for_board(const Ideas *ideas, const Analysis *analysis);
const Idea *ideas_find_for_move(const Ideas *ideas, const Position *board, Move move);
