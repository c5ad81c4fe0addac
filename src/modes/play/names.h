/* Renaming the two people of a hot-seat game, for this game and for later ones. */
#pragma once

#include "app/app.h"

/* Changes the names in `seating`, which must outlive it. */
void naming_open(App *app, Seating *seating);
