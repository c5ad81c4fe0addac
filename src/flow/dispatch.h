/* Hands an action to the top activity, and does what any activity may leave undone. */
#pragma once

#include "flow/app.h"

void dispatch(App *app, const Action *action);

/* For a request that carries nothing. */
void dispatch_request(App *app, Request request);

/* The pause is over: plays the computer's move. */
void dispatch_proceed(App *app);

/* Whether a game or review that was the whole command has nothing left to ask. */
bool dispatch_is_spent(const App *app);
