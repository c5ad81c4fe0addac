/* All that differs from one style of board to another. Each draws any position that it is given. */
#pragma once

#include "ui/steering/cursor.h"
#include "ui/widgets/frame.h"

typedef struct {
    void (*draw)(Frame *frame, Rect area);
    Numbered numbered;
    /* The rest may be left out. */
    void (*draw_explained)(Frame *frame, Rect area); /* with the table, or with its disguise off */
    Steer (*interpret)(Steer key); /* where an arrow means something else than along the piles */
    /* Where the arrows go from move to move, and not from pile to pile. */
    Move (*step)(const Frame *frame, Move from, Steer arrow);
    StoneKind kind;
} StyleRow;

const StyleRow *style_of(const BoardScene *board);

/* What the rows are made of. */
void heaps_draw(Frame *frame, Rect area);
void heaps_draw_numbered(Frame *frame, Rect area);
void heaps_draw_splitting(Frame *frame, Rect area);
void heaps_draw_unmasked(Frame *frame, Rect area);
void heaps_draw_split_unmasked(Frame *frame, Rect area);
void slate_draw_grid(Frame *frame, Rect area);
void slate_draw_row(Frame *frame, Rect area);
Move slate_step_along_row(const Frame *frame, Move from, Steer arrow);
void alley_draw(Frame *frame, Rect area);
void alley_draw_unmasked(Frame *frame, Rect area);
void staircase_draw(Frame *frame, Rect area);
void staircase_draw_explained(Frame *frame, Rect area);
void coin_row_draw_coins(Frame *frame, Rect area);
void coin_row_draw_heads(Frame *frame, Rect area);
Move coin_row_step(const Frame *frame, Move from, Steer arrow);
Move coin_row_slide_to(const Position *board, Move mark, uint64_t square);
Move coin_row_turn_also(const Position *board, Move mark, uint64_t square);
void queen_draw(Frame *frame, Rect area);
Move queen_step(const Frame *frame, Move from, Steer arrow);
Move queen_go(const Position *board, Move mark, uint64_t squares);
void ration_draw(Frame *frame, Rect area);
