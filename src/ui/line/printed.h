/* Scenes as plain lines. */
#pragma once

#include "app/scene.h"

/* Prints the parts of the scene that have changed, and marks them as told. */
void line_print_news(Scene *scene, bool as_sentences);

/* The line that says what can be typed now. */
const char *line_prompt(const Scene *scene);

/* Parts of what line_print_news prints, for a presenter. */
void line_add_rules(Text *out, const Scene *scene);
void line_add_heading(Text *out, const Scene *scene);
void line_add_speech(Text *out, const BoardScene *board);
void line_add_note(Text *out, const BoardScene *board);

/* For the presenter of a scene that is only there to be looked at. */
bool line_print_nothing(Text *out, const Scene *scene);
