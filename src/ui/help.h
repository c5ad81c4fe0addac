/* The help page for a scene, built from its commands. */
#pragma once

#include "app/app.h"
#include "ui/widgets/frame.h"

void help_open(App *app, const Scene *about);
void help_draw(Frame *frame, Rect area);
