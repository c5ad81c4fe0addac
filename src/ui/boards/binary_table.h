/* A board's XOR in binary: the table that stands beside any board, or a row of lamps. */
#pragma once

#include "app/board.h"
#include "ui/widgets/frame.h"

typedef struct {
    const BoardScene *scene;
    int x; /* set by the caller once the table has its place */
    int width;
    int value_width;
    int worth_width; /* 0 unless remainders differ from heaps */
    int top;         /* the highest bit that is shown */
    int low;
    int columns; /* of the whole table, shown or not */
    int pitch;
    int scale;     /* of large digits; 0 for plain text */
    int lamp_size; /* of the lamps that stand in for its digits; 0 for none */
} BitsLayout;

/* A table without the piles' sizes, for a board that shows them itself. It has every column,
 * even if that takes more than `room`. */
BitsLayout bits_layout_bare(const BoardScene *scene, int room, int scale);
void bits_narrow_to(BitsLayout *bits, int room);

void bits_draw_heading(const BitsLayout *bits, int y);
void bits_draw_row(const BitsLayout *bits, int y, size_t index, bool marked);

/* What the marked heap would become. */
void bits_draw_preview(const BitsLayout *bits, int y);

/* Its rule and sum, before and after the marked move if that is `tried`. Returns the
 * column at which the sum's label begins. */
int bits_draw_total(const BitsLayout *bits, Rect footer, bool tried);

/* For a board that has no rows to line it up with: draws a whole table at the right of `area`, as
 * lamps in a game that has them. Returns what that leaves, which may be no width. */
Rect table_draw_beside(Frame *frame, Rect area);

/* The sum alone, at the foot of `area`. */
void lamp_row_draw(const Frame *frame, const Lighting *lighting, Rect area);

/* One lamp in one cell. */
const char *lamp_glyph(bool lit);
