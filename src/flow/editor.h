/* Changing a board's numbers one at a time. */
#pragma once

#include "flow/scene.h"

/* Without the vacant places. */
const char *editor_numbers(const Position *board);

/* The numbers after growing, shrinking, adding or removing one, or NULL. `text` may name its place
 * or its size. `place` is the one that is meant otherwise, and becomes the one that was changed. */
const char *editor_change(const Position *board, Request request, const char *text, size_t *place,
                          Error *error);
