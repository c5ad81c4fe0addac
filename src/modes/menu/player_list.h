/* Choosing who is playing. */
#pragma once

#include "app/app.h"

void player_list_open(App *app);
