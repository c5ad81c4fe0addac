/* A framed slate under the board's lamps, and the numbers that are chalked on it. */
#pragma once

#include "app/board.h"
#include "ui/terminal/theme.h"
#include "ui/widgets/frame.h"

typedef struct {
    Frame *frame;
    Lighting lighting;
    Rect area;
    Rect room; /* the most that the inside can have */
    int border;
} Slate;

/* Draws the binary table if it is open, and has `draw` fill whatever that leaves. */
void slate_draw_with(Frame *frame, Rect area, void (*draw)(const Slate *slate));
/* Draws the lamps and the empty slate, and returns its inside. */
Rect slate_put_up(const Slate *slate, int width, int height);

/* One lamp in one cell. */
const char *lamp_glyph(bool lit);

/* How the numbers are written. */
typedef struct {
    int scale;  /* of the large digits; 0 for ordinary ones */
    bool tight; /* no blanks between lamps, or inside brackets */
    int lamps;  /* under each number */
    int rows;   /* of its digits */
    int width;  /* of the widest number with its lamps */
    int height;
    int pitch; /* the least from one number to the next */
} Chalk;

enum { CHALK_MOST_SCALE = 3 };

Chalk chalk_of(const Slate *slate, int scale, bool tight);
/* At the top of `cell`, with its lamps if they fit. One that is erased leaves a smudge. */
void chalk_draw(const Slate *slate, const Chalk *chalk, Rect cell, size_t place, Role role);
/* Round the numbers in the cells from `first` to `last`. */
void chalk_draw_brackets(const Chalk *chalk, Rect first, Rect last, Role role);

/* What a legal move would do, where that is to be told. */
typedef struct {
    const char *words; /* or "" */
    const char *sign;  /* the same in one column */
    Role role;
} Caption;

Caption chalk_caption(const Slate *slate, Move move, int room);
