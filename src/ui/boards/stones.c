#include "ui/boards/stones.h"

#include "ui/widgets/stone.h"

enum { MOST_DRAWN = 255, BUNCH = 5, MOST_AT_A_GLANCE = 7, LEAST_GAP = 2, WORD_GAP = 5 };

static int line_pitch(const StoneLayout *stones) {
    return stones->size + (stones->size > STONE_DOT ? 1 : 0);
}

static int run_width(const StoneLayout *stones, int count) {
    return (count - 1) * stones->pitch + stone_width(stones->size);
}

static int run_rows(const StoneLayout *stones, int lines) {
    return (lines - 1) * line_pitch(stones) + stones->size;
}

int stones_heap_rows(const StoneLayout *stones) {
    return run_rows(stones, stones->lines);
}

static int most_rest(const StoneLayout *stones) {
    return (int)(stones->round > 0 ? min_u64(stones->round - 1, stones->largest) : stones->largest);
}

int stones_top_bit(const StoneLayout *stones) {
    return highest_bit((uint64_t)most_rest(stones));
}

static int rounds_per_line(const StoneLayout *stones) {
    const int rounds = stones->round > 0 ? (int)(stones->largest / stones->round) : 0;
    return (rounds + stones->lines - 1) / stones->lines;
}

Rect stones_round(const StoneLayout *stones, int index) {
    const int width = run_width(stones, (int)stones->round);
    const int across = max_int(rounds_per_line(stones), 1);
    return (Rect){index % across * (width + stones->group_gap), index / across * line_pitch(stones),
                  width, stones->size};
}

int stones_rest_x(const StoneLayout *stones) {
    const int across = rounds_per_line(stones);
    return across > 0 ? across * (stones_round(stones, 0).width + stones->group_gap) + 1 : 0;
}

/* Where a heap has several lines, its groups are stacked into blocks no taller than wide. */
static int group_columns(const StoneLayout *stones, int bit) {
    const int stacked = min_int(highest_bit((uint64_t)stones->lines), bit / 2);
    return max_int((int)bit_value(bit - stacked), 1);
}

Rect stones_group(const StoneLayout *stones, int bit) {
    int x = stones_rest_x(stones);
    for (int higher = stones_top_bit(stones); stones->grouped && higher > bit; higher--) {
        x += run_width(stones, group_columns(stones, higher)) + stones->group_gap;
    }
    const int columns = group_columns(stones, bit);
    return (Rect){x, 0, run_width(stones, columns),
                  run_rows(stones, (int)bit_value(bit) / columns)};
}

static Rect within(const StoneLayout *stones, Rect block, int columns, int index) {
    return (Rect){block.x + index % columns * stones->pitch,
                  block.y + index / columns * line_pitch(stones), stone_width(stones->size),
                  stones->size};
}

/* What is left over from the rounds fills their lines too. */
static int line_length(const StoneLayout *stones) {
    return stones->round > 0 && stones->lines > 1
               ? max_int((most_rest(stones) + stones->lines - 1) / stones->lines, 1)
               : stones->per_line;
}

/* A long line is counted in fives. */
static Rect in_line(const StoneLayout *stones, int index) {
    Rect place = within(stones, (Rect){.x = stones_rest_x(stones)}, line_length(stones), index);
    if (stones->largest > MOST_AT_A_GLANCE) {
        place.x += index % line_length(stones) / BUNCH * LEAST_GAP;
    }
    return place;
}

static StonePlace in_groups(const StoneLayout *stones, uint64_t groups, int index) {
    int bit = highest_bit(groups);
    for (; bit > 0 && (!has_bit(groups, bit) || index >= (int)bit_value(bit)); bit--) {
        index -= has_bit(groups, bit) ? (int)bit_value(bit) : 0;
    }
    bit = max_int(bit, 0);
    return (StonePlace){
        within(stones, stones_group(stones, bit), group_columns(stones, bit), index),
        bit_value(bit)};
}

/* The places that the rest leaves free, from that of the largest group which the move breaks. */
static uint64_t vacancies(const HeapFigure *heap) {
    int bit = highest_bit(heap->rest + heap->taken);
    while (bit > 0 && has_bit(heap->rest + heap->taken, bit) == has_bit(heap->rest, bit)) {
        bit--;
    }
    return (2 * bit_value(bit) - 1) & ~heap->rest;
}

StonePlace stones_place(const StoneLayout *stones, const HeapFigure *heap, int index) {
    const int round = (int)stones->round;
    const int past_rounds = index - (int)heap->rounds * round;
    const int past_rest = past_rounds - (int)heap->rest;
    if (round > 0 && past_rounds < 0) {
        return (StonePlace){
            within(stones, stones_round(stones, index / round), round, index % round), 0};
    }
    if (round > 0 && past_rest >= 0 && heap->rest + heap->taken >= stones->round) {
        return (StonePlace){
            within(stones, stones_round(stones, (int)heap->rounds), round, past_rest), 0};
    }
    if (!stones->grouped) {
        return (StonePlace){in_line(stones, past_rounds), 0};
    }
    return past_rest < 0 ? in_groups(stones, heap->rest, past_rounds)
                         : (StonePlace){in_groups(stones, vacancies(heap), past_rest).area, 0};
}

static int measure(const StoneLayout *stones) {
    const Rect last = stones->grouped
                          ? stones_group(stones, 0)
                          : in_line(stones, min_int(most_rest(stones), line_length(stones)) - 1);
    return last.x + last.width;
}

bool stones_arrange(StoneLayout *stones, bool grouped, uint64_t round, int room) {
    const int width = stone_width(stones->size);
    const int least_space = stones->may_touch ? 0 : stone_least_gap(stones->size);
    stones->grouped = grouped;
    stones->round = round > 0 ? min_u64(round, stones->largest + 1) : 0;
    if (stones->largest == 0 || stones->largest > MOST_DRAWN) {
        return false;
    }
    for (int space = stones->size > STONE_PEBBLE && !grouped && round == 0 ? 2 : 1;
         space >= least_space; space--) {
        stones->pitch = width + space;
        for (int gap = max_int(WORD_GAP, width * 3 / 4);
             gap >= min_int(LEAST_GAP, stones->pitch) + space; gap--) {
            stones->group_gap = gap;
            stones->width = measure(stones);
            if (stones->width <= room) {
                return true;
            }
        }
    }
    return false;
}
