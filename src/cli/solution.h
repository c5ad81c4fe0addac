/* All that is known of a board, for a script. `solve` and `judge` print the same object. */
#pragma once

#include "ai/analysis.h"

/* For the search that counts the moves to the end. */
enum { SOLUTION_BUDGET = 4000000 };

void solution_print_json(const Analysis *analysis);
