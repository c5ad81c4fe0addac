/* Putting text on the screen: measured by its true width, clipped, and never as control codes. */
#pragma once

#include <stdbool.h>

#include "ui/terminal/theme.h"

/* Areas of the screen, in cells. */

typedef struct {
    int x;
    int y;
    int width;
    int height;
} Rect;

/* These cut a strip off `area`, as far as it has rows to give, and return the strip. */
Rect rect_cut_top(Rect *area, int height);
Rect rect_cut_bottom(Rect *area, int height);

/* No larger than `area`. */
Rect rect_centred(Rect area, int width, int height);
bool rect_contains(Rect area, int x, int y);

Rect paint_screen(void);

/* Blanks the screen, and returns it. */
Rect paint_begin(void);

/* Nothing is painted outside these rows. Returns the clip that was in force. */
Rect paint_clip(Rect rows);
bool paint_is_visible(int y);

int paint_width(const char *text);

/* Each returns the column after the text. Text too wide for `room` ends in an ellipsis. */
int paint_text(int x, int y, Style style, const char *text);
int paint_fit(int x, int y, int room, Style style, const char *text);
void paint_right(int end, int y, Style style, const char *text);
void paint_centred(int x, int y, int room, Style style, const char *text);

/* STYLE_SOLID takes effect on the full block only. */
void paint_fill(Rect area, Style style, const char *glyph);

/* Wraps where Unicode allows, and at a line end. Paints the lines from `skip` on that fit, and
 * returns how many there are. */
int paint_wrapped(Rect area, int skip, Style style, const char *text);
int paint_count_lines(int width, const char *text);

void paint_box(Rect area, Style style, bool doubled);
