#include "ui/boards/stones.h"

#include "coach/table.h"
#include "ui/widgets/pixels.h"

enum { MOST_DRAWN = 255, MOST_LINES = 3, FEW_HEAPS = 2 };

static int group_gap(const StoneLayout *stones) {
    return max_int(min_int(stones->pitch, 3), stones->pitch / 2);
}

static int binary_offset(const StoneLayout *stones, uint64_t heap, uint64_t index) {
    int x = 0;
    for (int bit = highest_bit(stones->largest); bit >= 0; bit--) {
        const int size = 1 << bit;
        if (has_bit(heap, bit) && index < (uint64_t)size) {
            break;
        }
        index -= has_bit(heap, bit) ? (uint64_t)size : 0;
        if (has_bit(heap, bit) || stones->grouping == GROUPING_ALIGNED) {
            x += size * stones->pitch + group_gap(stones);
        }
    }
    return x + (int)index * stones->pitch;
}

/* The remainder comes first, since that is the end from which stones are marked. */
static int rounds_offset(const StoneLayout *stones, uint64_t heap, uint64_t index, int *line) {
    const int round = (int)min_u64(stones->round, MOST_DRAWN);
    const int past = (int)index - (int)(heap % stones->round);
    if (past < 0) {
        return (int)index * stones->pitch;
    }
    const int per_line = max_int((stones->per_line + round - 2) / round, 1) * round;
    *line = past / per_line;
    return (round - 1 + past % per_line) * stones->pitch +
           (past % per_line / round + 1) * group_gap(stones);
}

Rect stones_place(const StoneLayout *stones, uint64_t heap, uint64_t index) {
    Rect place = {.width = pixels_stone_width(stones->rows), .height = stones->rows};
    int line = 0;
    if (stones->grouping == GROUPING_NONE) {
        place.x = (int)index % stones->per_line * stones->pitch;
        line = (int)index / stones->per_line;
    } else if (stones->grouping == GROUPING_ROUNDS) {
        place.x = rounds_offset(stones, heap, index, &line);
    } else {
        place.x = binary_offset(stones, heap, index);
    }
    place.y = line * (stones->rows + 1);
    return place;
}

/* To the end of the last stone. A heap on several lines is wider than that, but so is the smaller
 * heap that just fills one line. */
static int span(const StoneLayout *stones, uint64_t heap) {
    const Rect place = stones_place(stones, heap, heap - 1);
    return place.x + place.width;
}

bool stones_fit(const StoneLayout *stones, uint64_t heap) {
    return heap == 0 || (heap <= MOST_DRAWN && span(stones, heap) <= stones->width);
}

/* A smaller heap can be the wider one: 7 has more groups than 8. */
static int widest_span(const StoneLayout *stones) {
    int widest = 1;
    for (uint64_t heap = 1; heap <= stones->largest; heap++) {
        widest = max_int(widest, span(stones, heap));
    }
    return widest;
}

static void set_size(StoneLayout *stones, int rows, int lines) {
    stones->rows = rows;
    stones->pitch = pixels_stone_width(rows) + (rows >= 3 ? 2 : 1);
    stones->per_line = lines == 1 ? MOST_DRAWN : ((int)stones->largest + lines - 1) / lines;
    stones->heap_rows =
        lines == 1 ? rows : stones_place(stones, stones->largest, stones->largest - 1).y + rows;
    stones->gap = lines > 1 ? 2 : 1;
}

static bool fits_across(StoneLayout *stones, int room) {
    stones->width = stones->largest <= MOST_DRAWN ? widest_span(stones) : room + 1;
    return stones->width <= room;
}

static bool fits_down(const StoneLayout *stones, int heaps, int room) {
    return heaps * (stones->heap_rows + stones->gap) - stones->gap <= room;
}

static Grouping choose_grouping(const BoardScene *scene) {
    const Position *start = &scene->match->history.start;
    if (board_table(scene) == TABLE_CLOSED) {
        return GROUPING_NONE;
    }
    return table_has_remainders(start) ? GROUPING_ROUNDS : GROUPING_ALIGNED;
}

StoneLayout stones_layout(const BoardScene *scene, Rect room, int most_rows) {
    const Position *start = &scene->match->history.start;
    const int heaps = (int)start->count;
    StoneLayout stones = {
        .grouping = choose_grouping(scene),
        .round = start->rules.max_take + 1,
        .largest = position_largest(start),
    };
    const bool wraps =
        stones.grouping != GROUPING_ALIGNED && heaps <= FEW_HEAPS && stones.largest <= MOST_DRAWN;
    for (int rows = most_rows; rows >= 1; rows--) {
        for (int lines = 1; lines <= (wraps ? MOST_LINES : 1); lines++) {
            set_size(&stones, rows, lines);
            if (fits_down(&stones, heaps, room.height) && fits_across(&stones, room.width)) {
                return stones;
            }
        }
    }
    set_size(&stones, 1, 1);
    stones.gap = fits_down(&stones, heaps, room.height) ? 1 : 0;
    if (!fits_across(&stones, room.width) && stones.grouping == GROUPING_ALIGNED) {
        stones.grouping = GROUPING_PACKED;
    }
    if (!fits_across(&stones, room.width) && stones.grouping != GROUPING_NONE) {
        stones.pitch = 1; /* shoulder to shoulder, which groups keep countable */
    }
    if (!fits_across(&stones, room.width)) {
        stones.width = room.width;
    }
    return stones;
}
