/* Line mode: scenes as plain lines, and one command a line in return. */
#pragma once

#include "cli/output.h"
#include "flow/dispatch.h"

Status line_run(App *app);

/* A fatal signal then ends line_run, so that the last try at saving is made. A second one does not
 * wait. */
void line_catch_signals(void);
int line_signal(void); /* the fatal one that came, or 0 */

/* Prints the app's notice, if there is one, on standard error. */
void line_report_notice(App *app);

/* Prints the parts of the scene that have changed, and marks them as told. */
void line_print_news(Scene *scene, bool as_sentences);

/* The line that says what can be typed now. */
const char *line_prompt(const Scene *scene);

/* Carries out one typed line, if it makes sense here. */
bool line_obey(App *app, const char *text, Error *error);
