/* What a player is told and shown about how to play. */
#pragma once

#include "modes/play/play.h"

extern const Command command_groups;

/* The rule, or a tip, for the board as it is now; or "". */
const char *primer_say(const Play *play);

/* Plays one move on a copy of a first board that has lamps. Returns whether it has begun to. */
bool primer_demonstrate(const Play *play);

/* The command that lays the heaps out in groups, unless that would give a rival's idea away; and
 * whether the player is told of it. */
const Command *primer_offer_groups(const Play *play);
bool primer_tells_of_groups(const Play *play);
