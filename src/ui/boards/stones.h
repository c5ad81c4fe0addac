/* How large the stones can be, and where each one stands in its heap. */
#pragma once

#include "ui/widgets/frame.h"

typedef enum {
    GROUPING_NONE,
    GROUPING_ALIGNED, /* in 8s, 4s, 2s and 1s, with like under like */
    GROUPING_PACKED,  /* the same groups, where there is no room to line them up */
    GROUPING_ROUNDS,  /* the remainder under a take limit, then whole rounds */
} Grouping;

typedef struct {
    Grouping grouping;
    uint64_t round;   /* K + 1 */
    uint64_t largest; /* heap at the start, so that sizes hold for the whole game */
    int rows;         /* of one stone */
    int pitch;
    int per_line; /* a long heap may go on several lines */
    int heap_rows;
    int gap; /* rows between heaps */
    int width;
} StoneLayout;

StoneLayout stones_layout(const BoardScene *scene, Rect room, int most_rows);

/* False for a heap so long that it must be drawn as a bar. */
bool stones_fit(const StoneLayout *stones, uint64_t heap);

/* The place of stone `index`, from the heap's top left. */
Rect stones_place(const StoneLayout *stones, uint64_t heap, uint64_t index);
