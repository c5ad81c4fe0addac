/* How the board of heaps shares out its room: labels, stones and the table, side by side. */
#pragma once

#include "ui/boards/binary_table.h"
#include "ui/boards/pile_line.h"

typedef struct {
    Frame *frame;
    const BoardScene *scene;
    bool is_pretend; /* they stand beside real piles, which the caller draws and labels */
    int margin;      /* the width that those take */
    int least_pitch; /* and the rows that each needs */
    /* If not 0, no stone is drawn larger; beside no real piles, no room is then kept for groups. */
    int most_size;
    bool numbers_takes; /* under each stone up to which a move may take */
    bool marks_splits;  /* under each gap at which a heap may part */
    Figure figure;
    StoneLayout stones;
    PileLine line;
    BitsLayout bits;
    bool tabled;
    bool barred;     /* too many stones to draw: each heap is a bar */
    bool narrow;     /* "#1" stands for "Heap 1" */
    bool terse;      /* and "12" for "12 stones" */
    bool enlarged;   /* on a large screen, where numbers grow too */
    int digit_scale; /* of large numbers; 0 for plain text */
    int x;
    int stones_x;
    int end;
    int heading_rows;
    int footer_rows;
    Rect block;    /* the rows of the heaps in view */
    int pitch;     /* from one heap to the next */
    size_t *lines; /* for each place and the end, how many heaps before it have a line */
    size_t first;  /* of the places in view */
    size_t shown;
    bool has_stone_words; /* once drawn: any numbers or marks, for a caption to explain */
} HeapsLayout;

/* Needs the frame, the scene and the figure. Sizes come from the start position and its widest
 * picture, so that nothing jumps when a hint opens or a move is made. */
void heaps_lay_out(HeapsLayout *heaps, Rect area);

void heaps_finish(HeapsLayout *heaps);

/* Where splits have made many heaps, the empty ones make way for the rest. */
bool heaps_has_line(const HeapsLayout *heaps, size_t place);

/* Lays out and draws. Needs the frame and the scene, and must then be finished. */
void heaps_paint(HeapsLayout *heaps, Rect area);

/* "5 stones", or "empty". */
const char *heaps_say_count(uint64_t stones);

/* A heap that has the board to itself has no label at its side, and its count is its caption. */
bool heaps_is_bare(const HeapsLayout *heaps);

/* The top row of a heap that is in view. */
int heaps_row(const HeapsLayout *heaps, size_t place);

/* The top row of a heap's numbers, in the label and the table. */
int heaps_number_row(const HeapsLayout *heaps, size_t place);

static inline Rect heaps_on_screen(const HeapsLayout *heaps, size_t place, Rect area) {
    area.x += heaps->stones_x;
    area.y += heaps_row(heaps, place);
    return area;
}

static inline bool heap_is_set_aside(const HeapFigure *heap) {
    return heap->twin != NO_INDEX;
}

static inline Move heaps_taking(const HeapsLayout *heaps, size_t place, uint64_t stones) {
    return position_move_for(heaps->scene->analysis.board, (Cut){.place = place, .count = stones});
}

/* In legend.c. The first is for one heap in view and the gap below it, and goes under the stones.
 */
void legend_draw(HeapsLayout *heaps, size_t place);
void legend_draw_heading(const HeapsLayout *heaps);
void legend_draw_caption(const HeapsLayout *heaps, int end); /* it stops short of that column */
