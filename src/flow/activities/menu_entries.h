/* All that a menu can lead to. */
#pragma once

#include "flow/app.h"

/* Line mode numbers these in order, so a new one goes just before ENTRY_MORE. From there on, only
 * the screen has them. The games of the registry have the ids from ENTRY_FIRST_GAME on. */
enum {
    ENTRY_CONTINUE,
    ENTRY_LEARN,
    ENTRY_PRACTICE,
    ENTRY_SET_UP,
    ENTRY_PAST,
    ENTRY_PROGRESS,
    ENTRY_QUIT,
    ENTRY_EXPLORE,
    ENTRY_MORE_GAMES,
    ENTRY_QUICK_GAME,
    ENTRY_RIVALS,
    ENTRY_DAILY,
    ENTRY_MORE,
    ENTRY_CHALKBOARDS,
    ENTRY_NIM_FOR_TWO,
    ENTRY_FIRST_GAME
};

Item *menu_add(Activity *menu, size_t id);

/* For any entry but ENTRY_CONTINUE, whose game only the main menu knows. */
void menu_follow(App *app, size_t id);
