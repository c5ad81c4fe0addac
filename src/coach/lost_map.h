/* Explore's map: which sizes of one or two piles are lost, while the others stay as they are. */
#pragma once

#include "ai/analysis.h"
#include "base/text.h"

/* A map varies the piles at these places, and holds the others fixed. */
typedef struct {
    size_t across;
    size_t down; /* NO_INDEX for a strip */
} Axes;

/* The first two places, or the only one; of those that can be worth anything. */
Axes map_usual_axes(const Position *board);

/* The next such place, which + and - change while the map is open; past the last if there is none.
 */
size_t map_third_place(const Position *board, Axes axes);

/* The map that follows a grid: what went down goes across, and the next such place goes down. */
Axes map_next_axes(const Position *board, Axes axes);
/* A cell is unknown where its sizes are beyond what can be solved. */
typedef enum { CELL_WON, CELL_LOST, CELL_UNKNOWN } MapCell;
MapCell map_cell(const Analysis *analysis, Axes axes, uint64_t across, uint64_t down);

/* The first size in view, where `span` sizes are shown round this one. */
uint64_t map_first_size(uint64_t size, int span);

/* Whole lines. */
void map_add_text(Text *out, const Analysis *analysis, Axes axes);
