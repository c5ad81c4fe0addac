/* Boards for paper, as inline SVG. */
#pragma once

#include "tools/classroom/sheet.h"

void svg_add_board(Text *out, const Problem *problem);

/* The sizes from 1 to that of the one pile, to be ringed. */
void svg_add_sizes(Text *out, const Problem *problem);
