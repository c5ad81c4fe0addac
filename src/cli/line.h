/* Line mode: scenes as plain lines, and one command a line in return. */
#pragma once

#include "cli/output.h"
#include "flow/dispatch.h"

Status line_run(App *app);

/* Prints the app's notice, if there is one, on standard error. */
void line_report_notice(App *app);

/* Adds the parts of the scene that have changed, and marks them as told. */
void line_add_scene(Text *out, Scene *scene);

/* Adds the line that says what can be typed now. */
void line_add_prompt(Text *out, Scene *scene);

/* Carries out one typed line, if it makes sense here. */
bool line_obey(App *app, const char *text, Error *error);
