/* A session opens the activity that the command line asks for, and hands it to a front end. */
#pragma once

#include "app/app.h"
#include "cli/usage.h"

Status session_run(const Options *options);

/* The ncurses front end, in screen.c. */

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

/* Line mode, in line/: scenes as plain lines, and one command a line in return. */

Status line_run(App *app);

/* A fatal signal then ends line_run, so that the last try at saving is made. A second one does not
 * wait. */
void line_catch_signals(void);
int line_signal(void); /* the fatal one that came, or 0 */

/* Prints the app's notice, if there is one, on standard error. */
void line_report_notice(App *app);
