/* A set-up as the fields of a form, and the ways to change them. */
#pragma once

#include "app/app.h"
#include "store/setup.h"

/* The id of the form's button. Each field's is its SetupField. */
enum { FORM_START = FIELD_COUNT };

/* `numbers` are those of a dealt board, and `problems` stand beside their fields. */
void form_list_fields(Scene *scene, const Setup *setup, const Seating *seating, const char *numbers,
                      const Error problems[FIELD_COUNT]);

/* To the next choice or example, or with a step of -1 the one before. */
void form_step_field(App *app, Setup *setup, SetupField field, int step);

/* To the next choice that begins with the text, as it is stored or as it is shown. A failure
 * leaves any choice. */
bool form_choose(App *app, Setup *setup, SetupField field, const char *text, Error *error);

extern const Command command_grow;
extern const Command command_shrink;
extern const Command command_add;
extern const Command command_remove;

/* The board as its field has it, without the vacant places. */
const char *form_numbers(const Position *board);

/* The same after one of those four commands, or NULL. `text` may name the number's place or its
 * size. `place` is the one that is meant otherwise, and becomes the one that was changed. */
const char *form_change_number(const Position *board, const Command *command, const char *text,
                               size_t *place, Error *error);
