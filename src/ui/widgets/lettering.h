/* Words in large capitals out of half blocks, to be read from the back of a room. */
#pragma once

#include "flow/scene.h"
#include "ui/terminal/paint.h"

/* The largest scale that suits the screen. At 0, as in ASCII, all text is ordinary. */
int lettering_scale(Rect screen);
/* The same, but 0 unless the font can spell every label that the catalogue may have changed. */
int lettering_scale_for(Rect screen, const ListScene *list);
int lettering_height(int scale);

/* Text with a character that the font lacks is measured and painted as ordinary text. */
int lettering_width(int scale, const char *text);

/* From the top left of `area`. Text too wide for it is painted as ordinary text too. */
void lettering_paint(Rect area, int scale, Style style, const char *text);
