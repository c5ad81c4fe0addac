/* Changing a board's numbers one at a time. */
#pragma once

#include "app/commands.h"
#include "base/error.h"
#include "state/position.h"

extern const Command command_grow;
extern const Command command_shrink;
extern const Command command_add;
extern const Command command_remove;

/* Without the vacant places. */
const char *editor_numbers(const Position *board);

/* The numbers after growing, shrinking, adding or removing one, or NULL. `text` may name its place
 * or its size. `place` is the one that is meant otherwise, and becomes the one that was changed. */
const char *editor_change(const Position *board, const Command *command, const char *text,
                          size_t *place, Error *error);
