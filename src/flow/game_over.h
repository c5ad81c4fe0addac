/* What is shown when a game is over: its result and, in a match, the scoreboard. */
#pragma once

#include "flow/board.h"

/* A trial or an exam game leads back to where it was opened; any other, to more play. */
void game_over_show(Scene *scene, bool leads_back, bool can_review, bool can_undo);

/* Between the games of a match, and after the last. */
void game_over_show_scoreboard(Scene *scene);
