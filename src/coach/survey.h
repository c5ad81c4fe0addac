/* What Explore says of a position, of its moves, and of the positions around it. */
#pragma once

#include "coach/words.h"

/* Each sets `*guessed` if the budget did not reach to the game's length. */
const char *survey_verdict(const Analysis *analysis, const char *mover, const char *rival,
                           uint64_t budget, bool *guessed);
const char *survey_move(const Analysis *analysis, Move move, uint64_t budget, bool *guessed);

/* The winning moves: the first `most`, and how many more. */
const char *survey_wins(const Analysis *analysis, size_t most);

/* For the labels on the board. The move must be legal. */
bool survey_move_wins(const Analysis *analysis, Move move);

/* NO_MOVE if none at that place wins. */
Move survey_win_at(const Analysis *analysis, size_t place);

/* A map varies the piles at these places, and holds the others fixed. */
typedef struct {
    size_t across;
    size_t down; /* NO_INDEX for a strip */
} Axes;

/* The first two places, or the only one; where places matter, those that count. */
Axes survey_usual_axes(const Position *board);

/* The next such place, which + and - change while the map is open; past the last if there is none.
 */
size_t survey_third_place(const Position *board, Axes axes);

/* The map that follows a grid: what went down goes across, and the next such place goes down. */
Axes survey_next_axes(const Position *board, Axes axes);
bool survey_cell_is_lost(const Analysis *analysis, Axes axes, uint64_t across, uint64_t down);

/* The first size in view, where `span` sizes are shown round this one. */
uint64_t survey_first_size(uint64_t size, int span);

/* Whole lines. */
void survey_add_map(Text *out, const Analysis *analysis, Axes axes);
