/* The end of the story: the rivals return, and the secret gets its name. */
#pragma once

#include "app/app.h"
#include "characters/rival.h"

/* The rival whose defeat that is. */
const Rival *finale_master(void);

extern const Command command_skip;

/* Opens what follows the game that has won a challenge, if anything does. Besides the finale, the
 * rival who teaches groups shows its own page of that, to a player who has not been shown them. */
void finale_follow_win(App *app, const Match *last);
