/* Boards for paper, as inline SVG. ui/boards/styles.c chooses between them. */
#pragma once

#include "course/sheet.h"

void svg_add_heaps(Text *out, const Problem *problem);
void svg_add_pins(Text *out, const Problem *problem);
void svg_add_stairs(Text *out, const Problem *problem);
void svg_add_numbers(Text *out, const Problem *problem);

/* The sizes from 1 to that of the one pile, to be ringed. */
void svg_add_sizes(Text *out, const Problem *problem);
