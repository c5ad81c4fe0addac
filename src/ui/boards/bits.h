/* The binary table, which stands beside any game's board. */
#pragma once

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
    int scale; /* of large digits; 0 for plain text */
    bool has_heading;
    int footer_rows;
} BitsLayout;

/* Enough for the board as it began, and as it is. */
int bits_columns(const BoardScene *scene);

/* The widest table that fits. If even the tightest does not, it shows a window of columns round
 * the highest odd one. `spare_rows` is what the heading and the footer may take. */
BitsLayout bits_layout(const BoardScene *scene, int room, int spare_rows);

/* A table without the piles' sizes, for a board that shows them itself. It has every column,
 * even if that takes more than `room`. */
BitsLayout bits_layout_bare(const BoardScene *scene, int room, int scale);
void bits_narrow_to(BitsLayout *bits, int room);

bool bits_is_whole(const BitsLayout *bits);

void bits_draw_heading(const BitsLayout *bits, int y);
void bits_draw_row(const BitsLayout *bits, int y, size_t index, bool marked);

/* What the marked heap would become. */
void bits_draw_preview(const BitsLayout *bits, int y);

/* Its labels and caption run leftward, as far as `left`. */
void bits_draw_footer(const BitsLayout *bits, int left, int y);

/* A bare table's rule and sum, before and after the marked move if that is `tried`. Returns the
 * column at which the sum's label begins. */
int bits_draw_total(const BitsLayout *bits, Rect footer, bool tried);

/* Draws a whole table at the right of `area`, and returns what that leaves: perhaps no width. */
Rect table_draw_beside(Frame *frame, Rect area);

/* The same as lamps. The width is 0 if they cannot be shown in `room`. */
int lamp_table_width(const BoardScene *scene, Rect room);
void lamp_table_draw(Frame *frame, Rect area);
