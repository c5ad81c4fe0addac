/* Changing a board by hand. */
#pragma once

#include "base/reading/number_list.h"
#include "flow/scene.h"

/* A board as it is edited: its rules, and its piles with no vacant places. */
typedef struct {
    Rules rules;
    NumberList piles;
    size_t place; /* that an edit applies to, and where the cursor goes afterwards */
} Draft;

void draft_init(Draft *draft, const Position *board, size_t place);
void draft_finish(Draft *draft);

/* `text` may name a place, a size, an option's value or a whole board, as the request needs. */
bool draft_edit(Draft *draft, Request request, const char *text, Error *error);
