/* A frame as a list of strokes. Only the rows whose strokes have changed are given to curses, which
 * would otherwise take longer to compare a frame than to send it. */
#pragma once

#include "base/text.h"

/* A character as it will be shown. */
typedef struct {
    uint32_t glyph;
    int width;
    size_t size; /* in the text */
} Cell;

Cell canvas_decode(const char *text);

static inline Cell canvas_cell(const char *text) {
    return *text >= ' ' && *text <= '~' ? (Cell){(uint32_t)*text, 1, 1} : canvas_decode(text);
}

void canvas_begin(void);

/* Each lies within one row. */
void canvas_text(int x, int y, unsigned style, Bytes text);
void canvas_run(int x, int y, unsigned style, uint32_t glyph, int width);

/* Paints one row of a shape, if that row of the screen has changed. What it paints must depend on
 * its arguments alone. */
typedef void (*Brush)(int x, int y, unsigned style, uint32_t shape);
void canvas_brush(int x, int y, unsigned style, Brush brush, uint32_t shape);

void canvas_show(void);

/* The next frame is drawn whole. */
void canvas_forget(void);
void canvas_finish(void);
