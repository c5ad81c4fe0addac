/* The help page for a scene, built from its commands. */
#pragma once

#include "app/app.h"
#include "app/scene.h"

void help_open(App *app, const Scene *about);
