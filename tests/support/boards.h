/* Positions and matches written as text. */
#pragma once

#include "ai/opponent.h"
#include "games/registry.h"
#include "state/match.h"

/* board_from("nim, misere", "1 3 5") */
Position board_from(const char *rules, const char *numbers);
Match match_on(const Position *position, Level opponent);
