/* A slate's numbers as rows of lamps, one a bit, over the lamps that stay lit when pairs cancel. */
#pragma once

#include "ui/widgets/frame.h"

/* The columns that the lamps need at this height, or 0 if they cannot be shown in `room`. */
int lamps_width(const BoardScene *scene, Rect room);
void lamps_draw(Frame *frame, Rect area);
