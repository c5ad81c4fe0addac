/* Stepping through a game. At each step the board stands before the marked move. */
#pragma once

#include "app/app.h"

/* It copies what it needs of the match. */
void review_open(App *app, const Match *match);
