/* What comes before a riddle: its introduction, and small games that count for nothing. */
#pragma once

#include "app/app.h"
#include "modes/daily/riddle.h"

/* Before a riddle that has not been tried, the Sphinx shows its rule, two heaps that are as good as
 * twins, or how worths cancel. */
void warm_up_open(App *app, Date date, RiddleKind kind);

/* On one heap. The notebook follows it. */
void warm_up_try_size(App *app, const Riddle *riddle, uint64_t size);
