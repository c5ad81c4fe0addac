/* Where each stone stands in its heap, in every picture. */
#pragma once

#include "coach/picture.h"
#include "ui/terminal/paint.h"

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
