/* The notebook by itself: one size at a time, with its moves. */
#pragma once

#include "app/app.h"
#include "modes/daily/riddle.h"

/* At that size or, for 0, the first that wants a note. Returns the page. */
Activity *notebook_open(App *app, const Riddle *riddle, uint64_t size);
