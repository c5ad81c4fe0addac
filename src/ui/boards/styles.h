/* All that differs from one style of board to another. Each draws any position that it is given. */
#pragma once

#include "flow/cursor.h"
#include "ui/widgets/frame.h"

typedef struct {
    void (*draw)(Frame *frame, Rect area);
    void (*draw_explained)(Frame *frame, Rect area); /* with the table, or with its disguise off */
    void (*draw_ended)(Frame *frame, Rect area);
    Request (*interpret)(
        Request key); /* where an arrow means something else than along the piles */
    Numbered numbered;
    const Keymap *keymap;
    StoneKind kind;
} StyleRow;

const StyleRow *style_of(const BoardScene *board);
