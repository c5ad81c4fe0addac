/* One pile on a line of its own, as pins or as stones, with its mark and what can be clicked. */
#pragma once

#include "ui/widgets/frame.h"

typedef struct {
    Frame *frame;
    const BoardScene *scene;
    uint64_t largest;
    int size;  /* of a pin or a stone */
    int pitch; /* 0 where they are too many to draw, and each pile is a bar */
    int width;
} Lineup;

/* Sized for the largest pile that the game has had, so that the board holds still. */
Lineup lineup_of(Frame *frame);

/* Spaces them as loosely as `room` allows. False, leaving bars, if they do not fit. */
bool lineup_fit(Lineup *lineup, int size, int room);
int lineup_rows(const Lineup *lineup);

/* `x` and `y` are the top left of the room. Rows of pins stand in its middle. */
void lineup_draw(const Lineup *lineup, size_t place, int x, int y, bool dim);

/* The pointer and the pile's name, which selects it when clicked. Returns the next column. */
int lineup_draw_name(const Lineup *lineup, size_t place, Rect label, bool narrow);

/* Draws a stone or a pin that stands at `index` in its pile, on its way if it is moving. */
void lineup_put(Frame *frame, Stone stone, size_t place, int index);

/* Makes `area` mark this move. In Explore it is labelled with whether that wins. */
void lineup_offer(Frame *frame, Rect area, Move move);
