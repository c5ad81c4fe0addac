/* A rival's face: in pixels where there are colours enough, and otherwise as a sketch in ASCII. */
#pragma once

#include "characters/rival.h"
#include "characters/voice.h"

/* At scale 1. */
enum { FACE_WIDTH = 14, FACE_ROWS = 5 };

/* The largest scale up to `wanted` that it can be drawn at. */
int face_scale(int wanted);
void face_draw(const Rival *rival, Mood mood, int x, int y, int scale);

/* For a screen with room for no more: "(o_o)". */
const char *face_in_a_line(Mood mood);
