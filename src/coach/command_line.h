/* The shell commands that recreate a position. */
#pragma once

#include "state/match.h"

/* The game, its numbers and its rules: "nim 3 4 --misere". */
const char *say_arguments(const Position *board);

/* Starts a game from the match's position, with the same seats. */
const char *say_command_line(const Match *match);
