/* Keys, clicks and pastes as changes to the view, or as actions for the app. */
#pragma once

#include "app/app.h"
#include "ui/terminal/terminal.h"
#include "ui/widgets/frame.h"

/* `frame` must be a drawing of the present scene. */
void steer_event(App *app, const Frame *frame, const Event *event);

/* Whether the key would press a button, open an entry or start a game. */
bool steer_moves_on(const Scene *scene, int key);

/* Adds a digit to the view's typed number, or rubs one out. */
void steer_type(Viewport *view, Steer steer, int key);

/* Whether the key belongs to the selected text field, if there is one. */
bool steer_is_text(const Scene *scene, int key);

/* How far that goes through `count` things, of which `page` are in view. */
int steer_travel(Steer steer, int page, int count);

void steer_scroll(Scene *scene, const Frame *frame, int rows);

/* STEER_NONE for any other key. */
Steer steer_of_key(int key);

/* Its first key or its second, which may be 0. */
int steer_key_of(Steer steer, size_t rank);

/* What those keys do on this screen. A board's words for them are its game's. */
const Keymap *keymap_of(const Scene *scene);

/* Keys that choose a heap do nothing where there is only one. */
bool keymap_applies(const Scene *scene, const Guide *guide);
