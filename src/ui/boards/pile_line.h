/* The one drawer of a pile: its stones or pins, or a bar if those are too many, with the marked
 * move and what can be clicked. Each board decides where its piles stand. */
#pragma once

#include "coach/picture.h"
#include "ui/widgets/frame.h"

/* Where each stone stands in its heap, in every picture. */
typedef struct {
    uint64_t largest; /* heap at the start, so that sizes hold for the whole game */
    int size;         /* of a stone */
    bool may_touch;   /* only small ones may, and only where nothing else fits */
    int per_line;     /* in a plain heap: all of it, or some tens */
    int lines;        /* of stones in a heap */
    int gap;          /* rows between heaps */
    /* The rest is for the picture of the moment. */
    bool grouped; /* in 8s, 4s, 2s and 1s, with like under like */
    uint64_t round;
    int pitch;
    int group_gap;
    int width;
} StoneLayout;

/* Spaces the stones for a picture, as loosely as `room` allows. False if they do not fit. */
bool stones_arrange(StoneLayout *stones, bool grouped, uint64_t round, int room);

int stones_heap_rows(const StoneLayout *stones);
int stones_top_bit(const StoneLayout *stones);

/* All of these are from the heap's top left. */
Rect stones_group(const StoneLayout *stones, int bit);
Rect stones_round(const StoneLayout *stones, int index);
int stones_rest_x(const StoneLayout *stones);

typedef struct {
    Rect area;
    uint64_t group; /* the size of the one that it is in, or 0 */
} StonePlace;

/* Rounds come first, then the rest, and then what is taken, which stands where groups have gone. */
StonePlace stones_place(const StoneLayout *stones, const HeapFigure *heap, int index);

typedef struct {
    Frame *frame;
    const BoardScene *scene;
    StoneKind kind;
    uint64_t largest;
    int size;  /* of a pin or a stone */
    int pitch; /* 0 where they are too many to draw, and each pile is a bar */
    int width;
    Edit edit; /* of the marked move */
    /* The caller sets these, if it has them. */
    const StoneLayout *stones; /* for stones in fives and lines, which leave dots behind */
    bool has_row_below;        /* that of its name */
    bool has_split_marks;      /* under the stones, which can be clicked too */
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

/* A lone heap needs none. */
const char *pile_say_name(const Position *board, size_t place, bool narrow);

/* The pointer, the pile's name and its size, which select it when clicked. */
int pile_line_name_width(const PileLine *line, bool narrow);
void pile_line_draw_name(const PileLine *line, size_t place, Rect label, bool narrow);

/* Where the marked move cuts a heap that has a StoneLayout, the rest stand this much further on. */
enum { SPLIT_GAP = 2 };

/* How many stones stand before that cut, or 0. */
int pile_line_cut(const PileLine *line, size_t place);

/* Draws the stone or pin that has this `index` in its pile, on its way if it is moving. Of those
 * that the marked move takes, the `first` has the least. */
void pile_line_put(const PileLine *line, Stone stone, size_t place, int index, uint64_t first);

/* Lets a click on `area` mark the move, if there is one and the pile is real. */
void pile_line_offer(const PileLine *line, Rect area, Move move);

/* Where who wins is shown: a tick for a pile with a winning move, and that move if it fits. */
void pile_line_label_wins(Frame *frame, size_t place, Rect room);
