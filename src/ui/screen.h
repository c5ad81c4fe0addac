/* The ncurses front end. */
#pragma once

#include "app/app.h"

typedef struct {
    bool ascii;
    bool color;
    bool animation;
} ScreenOptions;

typedef struct {
    int signal; /* that ended the program, or 0 */
    bool hung_up;
} ScreenEnd;

/* Suits the words to the terminal, before the first scene is written. Returns whether it can show a
 * screen; if not, `advice` may say why. */
bool screen_prepare(Error *advice);

/* Returns false, having written nothing, if curses cannot start. */
bool screen_run(App *app, ScreenOptions look, ScreenEnd *end);
