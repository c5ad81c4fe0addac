/* Keys by name, each pressed once the screen has answered the one before. */
#pragma once

#include "support/term.h"

/* `names` is words such as "Down Down 12 Enter h". A word that names no key is typed. */
void keys_press(Term *term, const char *names);
