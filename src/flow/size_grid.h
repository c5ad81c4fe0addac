/* The scene of a task that asks for the lost sizes: a cell for each, which the pupil marks. */
#pragma once

#include "flow/app.h"

/* The marks and the selected size stay as they are, so that a second try need only mend them. */
void size_grid_ask(Activity *owner);

/* Selects or marks a size, or refuses to check a grid with no mark. Returns false for any other
 * action. */
bool size_grid_act(Scene *scene, const Action *action);
