/* Line mode: scenes as plain lines, and one command a line in return. */
#pragma once

#include "app/app.h"
#include "cli/output.h"

Status line_run(App *app);

/* A fatal signal then ends line_run, so that the last try at saving is made. A second one does not
 * wait. */
void line_catch_signals(void);
int line_signal(void); /* the fatal one that came, or 0 */

/* Prints the app's notice, if there is one, on standard error. */
void line_report_notice(App *app);
