/* Large shapes out of half blocks. A cell is one pixel wide and two high. */
#pragma once

#include "ui/terminal/paint.h"

/* A picture such as assets/title.txt, with its 'o' pixels in `accent`. */
Rect pixels_picture_size(const char *picture, int scale);
void pixels_picture(const char *picture, int x, int y, int scale, Style style, Style accent);

/* Large text. The font has the digits and ':', and a crown two glyphs wide. */
Rect pixels_text_size(size_t length, int scale);
void pixels_text(int x, int y, int scale, Style style, const char *text);
void pixels_crown(int x, int y, int scale, Style style);
