/* What is drawn among the stones to make a picture of them: joins, names and a caption. */
#pragma once

#include "ui/boards/heaps_layout.h"

/* For one heap in view, and the gap below it. It goes under the stones. */
void legend_draw_heap(const HeapsLayout *heaps, size_t place);

void legend_draw_heading(const HeapsLayout *heaps);

/* The caption stops short of column `end`. */
void legend_draw_footer(const HeapsLayout *heaps, int end);
