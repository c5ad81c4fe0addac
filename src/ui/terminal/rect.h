/* Areas of the screen, in cells. */
#pragma once

#include <stdbool.h>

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
