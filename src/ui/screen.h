/* The ncurses front end. */
#pragma once

#include "flow/app.h"

typedef struct {
    bool ascii;
    bool color;
    bool animation;
} ScreenOptions;

typedef struct {
    int signal; /* that ended the program, or 0 */
    bool hung_up;
} ScreenEnd;

/* Suits the words to the terminal, before the first scene is written. */
void screen_prepare(void);

/* Returns false, having written nothing, if the terminal cannot show a screen. */
bool screen_run(App *app, ScreenOptions look, ScreenEnd *end);
