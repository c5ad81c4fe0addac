/* Hands an action to the top activity, and does what any activity may leave undone. */
#pragma once

#include "app/app.h"
#include "app/scene.h"

void dispatch(App *app, const Action *action);

/* For a command that carries nothing. */
void dispatch_command(App *app, const Command *command);

/* The pause is over: plays the computer's move. */
void dispatch_proceed(App *app);

/* Opens the menu. */
void dispatch_home(App *app);
