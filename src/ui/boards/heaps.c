/* Nim's board: a row for each heap, with the binary table at its side. */
#include "coach/sentences.h"
#include "ui/boards/bits.h"
#include "ui/boards/stones.h"
#include "ui/screens/draw.h"
#include "ui/widgets/pixels.h"

enum { SMALL_HEAP = 31, TINY_HEAP = 11, NARROW_TABLE = 13 };
enum { NARROW = 60, WIDEST = 180, LEAST_BAR = 6, LEAST_HEAP_ROWS = 3, TABLE_GAP = 3 };

typedef struct {
    Frame *frame;
    const Position *position;
    bool narrow; /* "#1" stands for "Heap 1" */
    bool tabled;
    int label_width;
    int count_width; /* 0 where the count stands under the label or in the table */
    StoneLayout stones;
    BitsLayout bits;
    int x;
    int stones_x;
    int width;
} HeapsLayout;

static bool is_marked(const HeapsLayout *heaps, size_t index) {
    return board_mark(&heaps->frame->scene->board).place == index;
}

static Role mark_role(const HeapsLayout *heaps) {
    return theme_seat(match_turn(heaps->frame->scene->board.match));
}

static uint64_t marked_amount(const HeapsLayout *heaps, size_t index) {
    return is_marked(heaps, index) ? board_mark(&heaps->frame->scene->board).amount : 0;
}

static void add_move_hit(const HeapsLayout *heaps, Rect area, size_t index, uint64_t amount) {
    frame_add_hit(
        heaps->frame,
        (Hit){.area = area, .kind = HIT_MOVE, .move = {.place = index, .amount = amount}});
}

static void draw_stones(const HeapsLayout *heaps, size_t index, int y) {
    const uint64_t heap = heaps->position->piles[index];
    for (uint64_t i = 0; i < heap; i++) {
        Rect place = stones_place(&heaps->stones, heap, i);
        const bool taken = i < marked_amount(heaps, index);
        place.x += heaps->stones_x;
        place.y += y;
        pixels_stone(place.x, place.y, heaps->stones.rows, taken ? mark_role(heaps) : ROLE_STONE,
                     taken);
        place.width = heaps->stones.pitch;
        add_move_hit(heaps, place, index, i + 1);
    }
}

/* A dot is left where a stone was, so that a board in play keeps its shape. */
static void draw_traces(const HeapsLayout *heaps, size_t index, int y) {
    const uint64_t start = heaps->frame->scene->board.match->history.start.piles[index];
    if (heaps->stones.grouping != GROUPING_NONE || !stones_fit(&heaps->stones, start)) {
        return;
    }
    for (uint64_t i = heaps->position->piles[index]; i < start; i++) {
        const Rect place = stones_place(&heaps->stones, start, i);
        paint_centred(heaps->stones_x + place.x, y + place.y + (place.height - 1) / 2, place.width,
                      ROLE_FAINT, "·");
    }
}

static void draw_bar(const HeapsLayout *heaps, size_t index, int y) {
    const uint64_t heap = heaps->position->piles[index];
    const uint64_t amount = min_u64(marked_amount(heaps, index), heap);
    const uint64_t length =
        max_u64(heap * (uint64_t)heaps->stones.width / heaps->stones.largest, 1);
    const int taken = (int)((amount * length + heap - 1) / heap);
    paint_fill((Rect){heaps->stones_x, y, (int)length, 1}, ROLE_STONE, "■");
    paint_fill((Rect){heaps->stones_x, y, taken, 1}, mark_role(heaps), "░");
    for (int cell = 0; cell < (int)length; cell++) {
        /* The last marked cell stands for the marked move, so that a click there plays it. */
        const uint64_t share = max_u64(heap * (uint64_t)(cell + 1) / length, 1);
        add_move_hit(heaps, (Rect){heaps->stones_x + cell, y, 1, 1}, index,
                     cell + 1 == taken ? amount : share);
    }
}

static void draw_label(const HeapsLayout *heaps, size_t index, int y) {
    const uint64_t heap = heaps->position->piles[index];
    const bool marked = is_marked(heaps, index);
    const Style style = marked ? mark_role(heaps) : heap > 0 ? ROLE_PLAIN : ROLE_FAINT;
    paint_text(heaps->x, y, style,
               phrase("%s %s%zu", marked ? "❯" : " ", heaps->narrow ? "#" : "Heap ", index + 1));
    if (heaps->count_width > 0) {
        paint_right(heaps->stones_x - 2, y, heap > 0 ? ROLE_STRONG : ROLE_FAINT, digits(heap));
    } else if (!heaps->tabled) {
        paint_text(heaps->x + 2, y + 1, ROLE_FAINT, heap > 0 ? counted(heap, "stone") : "empty");
    }
    if (heap > 0) {
        const Rect label = {heaps->x, y, heaps->stones_x - heaps->x,
                            heaps->stones.rows > 1 ? 2 : 1};
        add_move_hit(heaps, label, index, max_u64(marked_amount(heaps, index), 1));
    }
}

static void draw_heap(const HeapsLayout *heaps, size_t index, int y) {
    const StoneLayout *stones = &heaps->stones;
    const int middle = y + (stones->rows - 1) / 2;
    draw_label(heaps, index, middle);
    if (stones_fit(stones, heaps->position->piles[index])) {
        draw_stones(heaps, index, y);
        draw_traces(heaps, index, y);
    } else if (stones->width > 0) {
        draw_bar(heaps, index, y);
    }
    if (heaps->tabled) {
        bits_draw_row(&heaps->bits, middle, index, is_marked(heaps, index));
    }
    if (heaps->tabled && is_marked(heaps, index) && stones->rows > 1) {
        bits_draw_preview(&heaps->bits, middle + 1);
    }
}

static void draw_group_names(const HeapsLayout *heaps, int y) {
    const StoneLayout *stones = &heaps->stones;
    for (int bit = highest_bit(stones->largest); stones->grouping == GROUPING_ALIGNED && bit >= 0;
         bit--) {
        const uint64_t size = bit_value(bit);
        const Rect first = stones_place(stones, size, 0);
        const Rect last = stones_place(stones, size, size - 1);
        const bool pointed = has_bit(heaps->frame->scene->board.emphasis.column, bit);
        paint_centred(heaps->stones_x + first.x, y, max_int(last.x + last.width - first.x, 2),
                      pointed ? ROLE_HINT | STYLE_BOLD : ROLE_FAINT, say_column(bit));
    }
    if (stones->grouping == GROUPING_ROUNDS && stones_fit(stones, stones->largest)) {
        const int x = heaps->stones_x + stones_place(stones, stones->round, 0).x;
        paint_fit(heaps->stones_x, y, x - heaps->stones_x, ROLE_FAINT, "over");
        const char *name = phrase("groups of %s", digits(stones->round));
        const int room = heaps->stones_x + stones->width - x + TABLE_GAP;
        paint_text(x, y, ROLE_FAINT,
                   paint_width(name) <= room ? name : phrase("%ss", digits(stones->round)));
    }
}

/* The table gives up its wide columns to keep stones in view, and may squeeze a bar to nothing. */
static void lay_out_table(HeapsLayout *heaps, Rect area) {
    const BoardScene *scene = &heaps->frame->scene->board;
    const bool stones = position_largest(&scene->match->history.start) <= SMALL_HEAP;
    const int spare = area.height - min_int((int)heaps->position->count, LEAST_HEAP_ROWS);
    const int room = area.width - heaps->label_width - 1;
    const int share = heaps->narrow ? NARROW_TABLE : room / 2;
    heaps->bits = bits_layout(scene, stones ? share : room - LEAST_BAR - TABLE_GAP, spare);
    if (!bits_is_whole(&heaps->bits)) {
        heaps->bits = bits_layout(scene, room, spare);
    }
}

static void lay_out(HeapsLayout *heaps, Rect area, Rect *rows) {
    const BoardScene *scene = &heaps->frame->scene->board;
    const char *largest = digits(position_largest(&scene->match->history.start));
    const int screen_rows = heaps->frame->screen.height;
    heaps->label_width = (heaps->narrow ? 5 : 10) + paint_width(digits(heaps->position->count));
    if (heaps->tabled) {
        lay_out_table(heaps, area);
    }
    const bool headed = heaps->tabled ? heaps->bits.has_heading
                                      : board_table(scene) == TABLE_GROUPS && area.height > 3;
    *rows = area;
    rect_cut_top(rows, headed ? 1 : 0);
    rect_cut_bottom(rows, heaps->bits.footer_rows);
    heaps->count_width = heaps->tabled ? 0 : paint_width(largest) + 2;
    const int beside = heaps->tabled ? heaps->bits.width + TABLE_GAP : 0;
    const int room = area.width - heaps->label_width - heaps->count_width - beside - 1;
    const int most_rows = heaps->narrow || theme_is_ascii() ? 2 : clamp_int(screen_rows / 7, 3, 7);
    heaps->stones = stones_layout(scene, (Rect){.width = room, .height = rows->height}, most_rows);
    heaps->stones.width = max_int(heaps->stones.width, min_int(room, LEAST_BAR));
    const int before = heaps->label_width + heaps->count_width;
    heaps->count_width = heaps->stones.rows > 1 && !heaps->narrow ? 0 : heaps->count_width;
    heaps->width = before + heaps->stones.width + beside;
    heaps->x = rect_centred(area, heaps->width, 1).x;
    heaps->stones_x = heaps->x + before;
    heaps->bits.x = heaps->x + heaps->width - heaps->bits.width;
}

void heaps_draw(Frame *frame, Rect area) {
    const BoardScene *scene = &frame->scene->board;
    if (scene->stage == STAGE_RESULT) { /* no stones are left to look at */
        score_draw(frame, area);
        return;
    }
    HeapsLayout heaps = {
        .frame = frame,
        .position = match_position(scene->match),
        .tabled = board_table(scene) >= TABLE_BITS,
    };
    heaps.narrow =
        area.width < NARROW && (board_table(scene) != TABLE_CLOSED ||
                                position_largest(&scene->match->history.start) > TINY_HEAP);
    Rect rows;
    lay_out(&heaps, rect_centred(area, WIDEST, area.height), &rows);
    const int pitch = heaps.stones.heap_rows + heaps.stones.gap;
    const int count = (int)heaps.position->count;
    const int shown = clamp_int((rows.height + heaps.stones.gap) / pitch, 1, count);
    const int mark = (int)min_size(board_focus(scene), heaps.position->count);
    const int first = frame_scroll(frame, count, shown, mark, mark);
    const Rect block = rect_centred(rows, rows.width, shown * pitch - heaps.stones.gap);
    for (int i = 0; i < shown; i++) {
        draw_heap(&heaps, (size_t)first + (size_t)i, block.y + i * pitch);
    }
    if (rows.y > area.y) {
        draw_group_names(&heaps, block.y - 1);
    }
    if (heaps.tabled) {
        bits_draw_heading(&heaps.bits, block.y - 1);
        bits_draw_footer(&heaps.bits, area.x, block.y + block.height);
    }
    frame_draw_scrollbar(frame, (Rect){heaps.x + heaps.width + 1, block.y, 1, block.height});
}
