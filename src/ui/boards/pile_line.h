/* One pile on a line of its own, as pins or as stones, with its mark and what can be clicked. */
#pragma once

#include "ui/widgets/frame.h"

typedef struct {
    Frame *frame;
    const BoardScene *scene;
    bool has_pins;
    uint64_t largest;
    int size;  /* of a pin or a stone */
    int pitch; /* 0 where they are too many to draw, and each pile is a bar */
    int width;
} PileLine;

/* Sized for the largest pile that the game has had, so that the board holds still. */
PileLine pile_line_of(Frame *frame, bool has_pins);

/* Spaces them as loosely as `room` allows. False, leaving bars, if they do not fit. */
bool pile_line_fit(PileLine *line, int size, int room);
int pile_line_rows(const PileLine *line);

/* `x` and `y` are the top left of the room. Rows of pins stand in its middle. */
void pile_line_draw(const PileLine *line, size_t place, int x, int y, bool dim);

/* The pointer and the pile's name, which selects it when clicked. Returns the next column. */
int pile_line_draw_name(const PileLine *line, size_t place, Rect label, bool narrow);

/* Draws a stone or a pin that stands at `index` in its pile, on its way if it is moving. */
void pile_line_put(Frame *frame, Stone stone, size_t place, int index);

/* Makes `area` mark this move. In Explore it is labelled with whether that wins. */
void pile_line_offer(Frame *frame, Rect area, Move move, bool on_pin);
