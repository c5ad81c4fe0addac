/* The notes on the screen, beside the heaps of a game or on the notebook's own page. The scene's
 * subject is the notebook. */
#pragma once

#include "ui/widgets/frame.h"

void notes_draw_beside_heaps(Frame *frame, Rect area);

/* The board is one heap, of the size that is selected. */
void notes_draw_page(Frame *frame, Rect area);
