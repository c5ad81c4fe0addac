/* Small games against the Sphinx that count for nothing. */
#pragma once

#include "app/app.h"
#include "modes/daily/riddle.h"

/* What the Sphinx shows or says before a riddle: its rule, two heaps that are as good as twins, or
 * how worths cancel. Line mode passes over it, and `then` follows. */
void warm_up_introduce(App *app, const Riddle *riddle,
                       void (*then)(App *app, const Riddle *riddle));

/* The same in words alone. */
const char *warm_up_say_introduction(const Riddle *riddle);

/* On one heap. The notebook follows it. */
void warm_up_try_size(App *app, const Riddle *riddle, uint64_t size);
