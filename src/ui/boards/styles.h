/* All that differs from one style of board to another. Each draws any position that it is given. */
#pragma once

#include "ui/steering/cursor.h"
#include "ui/widgets/frame.h"

typedef struct {
    void (*draw)(Frame *frame, Rect area);
    void (*draw_explained)(Frame *frame, Rect area); /* with the table, or with its disguise off */
    Steer (*interpret)(Steer key); /* where an arrow means something else than along the piles */
    Numbered numbered;

    StoneKind kind;
    /* Where the arrows go from move to move, and not from pile to pile; or NULL. */
    Move (*step)(const Frame *frame, Move from, Steer arrow);
} StyleRow;

const StyleRow *style_of(const BoardScene *board);
