/* Keys, clicks and pastes as changes to the view, or as actions for the app. */
#pragma once

#include "app/app.h"
#include "ui/terminal/events.h"
#include "ui/widgets/frame.h"

/* `frame` must be a drawing of the present scene. */
void steer_event(App *app, const Frame *frame, const Event *event);

/* Whether the key would press a button, open an entry or start a game. */
bool steer_moves_on(const Scene *scene, int key);

/* Moves the mark on a board, or types its amount. */
void steer_mark(Scene *scene, const Frame *frame, Steer steer, int key);

/* Adds a digit to the view's typed number, or rubs one out. */
void steer_type(Viewport *view, Steer steer, int key);

/* Whether the key belongs to the selected text field, if there is one. */
bool steer_is_text(const Scene *scene, int key);

/* Selects the field that holds the board, and grows or shrinks the number at its caret. */
void steer_resize(App *app, const Command *command);

/* Edits the selected text field. False for a key that is not about text. */
bool steer_edit(App *app, int key);
void steer_insert(App *app, const char *text);

/* How far that goes through `count` things, of which `page` are in view. */
int steer_travel(Steer steer, int page, int count);

void steer_scroll(Scene *scene, const Frame *frame, int rows);
