/* One pile on a line of its own, as pins or as stones, with its mark and what can be clicked. */
#pragma once

#include "ui/widgets/frame.h"

typedef struct {
    Frame *frame;
    const BoardScene *scene;
    StoneKind kind;
    uint64_t largest;
    int size;  /* of a pin or a stone */
    int pitch; /* 0 where they are too many to draw, and each pile is a bar */
    int width;
    bool has_row_below; /* that of its name; for the caller to set */
} PileLine;

/* Sized for the largest pile that the game has had, so that the board holds still. */
PileLine pile_line_of(Frame *frame, StoneKind kind);

/* At the largest size that leaves room in `area` for the piles' names and their pretend heaps. A
 * board uses that size throughout, so that things keep their shape when a hint opens. */
PileLine pile_line_for_hints(Frame *frame, StoneKind kind, Rect area);

/* Spaces them as loosely as `room` allows. False, leaving bars, if they do not fit. */
bool pile_line_fit(PileLine *line, int size, int room);
int pile_line_rows(const PileLine *line);

/* `x` and `y` are the top left of the room. Rows of pins stand in its middle. */
void pile_line_draw(const PileLine *line, size_t place, int x, int y, bool dim);

/* Where "#1" must stand for "Heap 1". */
bool pile_names_are_short(Rect area);

/* The pointer, the pile's name and its size, which select it when clicked. */
int pile_line_name_width(const PileLine *line, bool narrow);
void pile_line_draw_name(const PileLine *line, size_t place, Rect label, bool narrow);

/* Draws a stone or a pin that stands at `index` in its pile, on its way if it is moving. */
void pile_line_put(Frame *frame, Stone stone, size_t place, int index);

/* Stones go from the far end, unless the move splits their pile. */
uint64_t pile_line_first_taken(Move move, uint64_t pile, StoneKind kind);

/* Where who wins is shown: a tick for a pile with a winning move, and that move if it fits. */
void pile_line_label_wins(Frame *frame, size_t place, Rect room);
