/* Help with the notebook's next cell: first how to work it out, and then the answer. */
#pragma once

#include "course/notebook.h"

/* The first size up to `largest` whose note is missing or wrong, or 0. */
uint64_t notebook_next_fault(const Notebook *notebook, uint64_t largest);

/* Selects that size's cell. The second hint about one size fills it in. */
const char *notebook_hint(Notebook *notebook, uint64_t size);
