/* A set-up as the fields of a form, and going through each field's choices. */
#pragma once

#include "app/app.h"
#include "app/scene.h"
#include "store/setup.h"

/* The id of the form's button. Each field's is its SetupField. */
enum { SETUP_START = FIELD_COUNT };

/* `numbers` are those of a dealt board, and `problems` stand beside their fields. */
void setup_fields_list(Scene *scene, const Setup *setup, const Seating *seating,
                       const char *numbers, const Error problems[FIELD_COUNT]);

/* To the next choice or example, or with a step of -1 the one before. */
void setup_fields_step(App *app, Setup *setup, SetupField field, int step);

/* To the next choice that begins with the text, as it is stored or as it is shown. A failure
 * leaves any choice. */
bool setup_fields_choose(App *app, Setup *setup, SetupField field, const char *text, Error *error);
