/* A slate's binary table: a row of lamps for each number, over those that stay lit. */
#include "app/board.h"
#include "app/lighting.h"
#include "base/language.h"
#include "base/typeset.h"
#include "coach/lamps.h"
#include "coach/table.h"
#include "ui/boards/bits.h"
#include "ui/terminal/paint.h"
#include "ui/terminal/theme.h"

enum { LARGEST_LAMP = 4, LABEL_WIDTH = 10, DOT_PITCH = 3 };
enum { FIXED_ROWS = 3, LEAST_ROWS = 2 }; /* the heading, the rule and the preview; the numbers */

typedef struct {
    Frame *frame;
    const BoardScene *scene;
    int size;
    int columns;
    int pitch;
    int row_height;
    int x; /* of the first lamp */
} LampTable;

static LampTable lay_out(const BoardScene *scene, Rect room, int size) {
    return (LampTable){.scene = scene,
                       .size = size,
                       .columns = bits_columns(scene),
                       .pitch = size == STONE_DOT ? DOT_PITCH : stone_width(size) + 2,
                       .row_height = size,
                       .x = room.x + LABEL_WIDTH};
}

static int width_of(const LampTable *lamps) {
    return LABEL_WIDTH + lamps->columns * lamps->pitch;
}

/* Sized for the board as it began, so that the lamps hold still. */
static LampTable choose_layout(const BoardScene *scene, Rect room) {
    const int rows = (int)scene->analysis.board->count + 1;
    for (int size = theme_is_ascii() ? STONE_DOT : LARGEST_LAMP; size > STONE_DOT; size--) {
        const LampTable lamps = lay_out(scene, room, size);
        if (width_of(&lamps) <= room.width && rows * lamps.row_height + FIXED_ROWS <= room.height) {
            return lamps;
        }
    }
    return lay_out(scene, room, STONE_DOT);
}

int lamp_table_width(const BoardScene *scene, Rect room) {
    const LampTable lamps = choose_layout(scene, room);
    const bool fits = lamps.columns <= MOST_LAMPS && width_of(&lamps) <= room.width &&
                      room.height > FIXED_ROWS + LEAST_ROWS;
    return fits ? width_of(&lamps) : 0;
}

static int lamp_x(const LampTable *lamps, int bit) {
    return lamps->x + (lamps->columns - 1 - bit) * lamps->pitch;
}

static void draw_row(const LampTable *lamps, int y, const char *label, uint64_t lit, Style style) {
    const int middle = y + (lamps->row_height - 1) / 2;
    paint_right(lamps->x - 1, middle, style, label);
    for (int bit = 0; bit < lamps->columns; bit++) {
        if (has_bit(lit, bit)) {
            stone_draw((Stone){lamp_x(lamps, bit), y, lamps->size, ROLE_HINT, STONE_SOLID,
                               .kind = KIND_LAMP});
        } else {
            paint_text(lamp_x(lamps, bit) + stone_width(lamps->size) / 2, middle, ROLE_FAINT,
                       typeset("·"));
        }
    }
}

static void draw_numbers(const LampTable *lamps, Rect area, int first) {
    const BoardScene *scene = lamps->scene;
    const Position *board = scene->analysis.board;
    const int shown = area.height / lamps->row_height;
    int row = -first;
    for (size_t i = 0; i < board->count; i++) {
        if (board->vacant[i] || row++ < 0 || row > shown) {
            continue;
        }
        const Rect line = {area.x, area.y + (row - 1) * lamps->row_height, area.width,
                           lamps->row_height};
        const bool marked = lighting_covers(board, board_mark(scene), i);
        const bool cut = (row == 1 && first > 0) ||
                         (row == shown && first + shown < (int)scene->analysis.tally.count);
        paint_text(line.x + 2, line.y, ROLE_FAINT, !cut ? "" : row == 1 ? "↑" : "↓");
        draw_row(lamps, line.y, phrase(marked ? "❯ %s" : "%s", digits(board->piles[i])),
                 board->piles[i],
                 marked ? theme_seat(match_turn(scene->match)) | STYLE_BOLD : ROLE_PLAIN);
        frame_add_hit(lamps->frame,
                      (Hit){.area = line, .kind = HIT_MOVE, .move = position_least_at(board, i)});
    }
}

static void draw_total(const LampTable *lamps, int y) {
    const BoardScene *scene = lamps->scene;
    const uint64_t sum = scene->analysis.tally.sum;
    paint_fill(
        (Rect){lamps->x, y, (lamps->columns - 1) * lamps->pitch + stone_width(lamps->size), 1},
        ROLE_FAINT, "─");
    draw_row(lamps, y + 1, phrase(_("XOR %s"), digits(sum)), sum, ROLE_STRONG);
    if (board_has_mark(scene) && position_allows(scene->analysis.board, board_mark(scene))) {
        const uint64_t left = table_preview(&scene->analysis, board_mark(scene)).sum;
        LampTable small = *lamps;
        small.size = STONE_DOT;
        small.row_height = 1;
        small.x += stone_width(lamps->size) / 2;
        draw_row(&small, y + 1 + lamps->row_height, phrase(_("after %s"), digits(left)), left,
                 left == 0 ? ROLE_BAD | STYLE_BOLD : ROLE_FAINT);
    }
}

void lamp_table_draw(Frame *frame, Rect area) {
    const BoardScene *scene = &frame->scene->board;
    LampTable lamps = choose_layout(scene, area);
    lamps.frame = frame;
    const int count = (int)scene->analysis.tally.count;
    const int shown = min_int(count, (area.height - FIXED_ROWS) / lamps.row_height - 1);
    Rect block = rect_centred(area, area.width, (shown + 1) * lamps.row_height + FIXED_ROWS);
    for (int bit = 0; bit < lamps.columns; bit++) {
        paint_right(lamp_x(&lamps, bit) + stone_width(lamps.size) / 2 + 1, block.y, ROLE_FAINT,
                    digits(bit_value(bit)));
    }
    rect_cut_top(&block, 1);
    const int first = clamp_int(board_rank_of_focus(scene) - shown / 2, 0, count - shown);
    draw_numbers(&lamps, rect_cut_top(&block, shown * lamps.row_height), first);
    if (board_table(scene) != TABLE_BITS) {
        draw_total(&lamps, block.y);
    }
}
