/* What is shown when a game is over: its result and, in a match, the scoreboard. */
#pragma once

#include "flow/board.h"

/* A trial or an exam game leads back to where it was opened; any other, to more play. */
void result_present(Scene *scene, bool leads_back, bool can_review, bool can_undo);

/* Between the games of a match, and after the last. */
void result_present_scoreboard(Scene *scene);
