/* A framed slate of numbers, with their lamps at its side, or the binary table if those do not fit.
 */
#include <string.h>

#include "coach/sentences.h"
#include "coach/table.h"
#include "coach/who_wins.h"
#include "ui/boards/bits.h"
#include "ui/screens/draw.h"
#include "ui/widgets/pixels.h"

enum {
    MOST_SCALE = 3,
    LEAST_SLATE = 22,

    CELL_PADDING = 4,
    FATAL_WIDTH = 6,

};

typedef struct {
    int scale;   /* of the large digits; 0 for ordinary ones */
    Rect number; /* the size of the widest */
    Rect cell;
    int columns;
    int rows;
} Grid;

static int divide_up(int a, int b) {
    return (a + b - 1) / b;
}

/* A cell has a row under its number for what erasing it would leave. */
static Grid grid_at_scale(const BoardScene *scene, Rect room, int scale) {
    const int count = (int)scene->analysis.board->count;
    const size_t length = strlen(digits(board_largest(scene)));
    Grid grid = {.scale = scale, .number = {.width = (int)length, .height = 1}};
    if (scale > 0) {
        grid.number = pixels_text_size(length, scale);
    }
    grid.cell.width = max_int(grid.number.width + CELL_PADDING + 2 * scale, FATAL_WIDTH);
    grid.cell.height = grid.number.height + 1;
    grid.rows = divide_up(count, max_int(room.width / grid.cell.width, 1));
    if (grid.rows == 1 && count >= 6 && 2 * grid.cell.height < room.height) {
        grid.rows = 2;
    }
    grid.columns = divide_up(count, grid.rows);
    return grid;
}

static Grid choose_grid(const BoardScene *scene, Rect room) {
    for (int scale = MOST_SCALE; scale > 0 && !theme_is_ascii(); scale--) {
        const Grid grid = grid_at_scale(scene, room, scale);
        if (grid.cell.width <= room.width && grid.rows * grid.cell.height < room.height) {
            return grid;
        }
    }
    Grid grid = grid_at_scale(scene, room, 0);
    const bool cramped = grid.rows * grid.cell.height > room.height;
    grid.cell.height =
        (cramped && !scene->emphasis.outcomes && scene->stage != STAGE_EXPLORE) || room.height < 2
            ? 1
            : 2;
    return grid;
}

static void draw_brackets(const Grid *grid, Rect number) {
    const int xs[] = {number.x - 2 - grid->scale / 2,
                      number.x + number.width + 1 + grid->scale / 2};
    for (int side = 0; side < 2; side++) {
        const int x = xs[side];
        if (grid->scale == 0) {
            paint_text(x, number.y, ROLE_CHALK_MARK, side == 0 ? "[" : "]");
            continue;
        }
        paint_fill((Rect){x, number.y, 1, number.height}, ROLE_CHALK_MARK, "│");
        paint_text(x, number.y - 1, ROLE_CHALK_MARK, side == 0 ? "╭" : "╮");
        paint_text(x, number.y + number.height, ROLE_CHALK_MARK, side == 0 ? "╰" : "╯");
    }
}

/* Under a number: what erasing it would do, where that is to be told. */
static void draw_caption(const BoardScene *scene, Rect row, Move move) {
    const Position *position = scene->analysis.board;
    if (scene->stage == STAGE_EXPLORE && position_allows(position, move)) {
        const bool wins = who_wins_by(&scene->analysis, move);
        paint_centred(row.x, row.y, row.width, wins ? ROLE_CHALK_MARK : ROLE_CHALK_FATAL,
                      wins ? "wins" : "loses");
    } else if (scene->emphasis.outcomes) {
        const uint64_t left = table_outcome(&scene->analysis, move.place);
        const bool roomy = row.width > paint_width("[ XOR ]") +
                                           paint_width(digits(2 * position_largest(position)));
        paint_centred(row.x, row.y, row.width, left == 0 ? ROLE_CHALK_FATAL : ROLE_CHALK_FAINT,
                      left == 0 ? "fatal"
                      : scene->emphasis.table == TABLE_GROUPS && !table_has_digits(scene->table)
                          ? "safe"
                          : phrase(roomy ? "XOR %s" : "→%s", digits(left)));
    }
}

static void draw_cell(Frame *frame, const Grid *grid, Rect cell, size_t index) {
    const BoardScene *scene = &frame->scene->board;
    const Position *position = match_position(scene->match);
    const uint64_t value =
        position->vacant[index] ? board_first_size(scene, index) : position->piles[index];
    const char *text = digits(value);
    const int width =
        grid->scale > 0 ? pixels_text_size(strlen(text), grid->scale).width : (int)strlen(text);
    const Rect number = {cell.x + (cell.width - width) / 2, cell.y, width, grid->number.height};
    if (position->vacant[index]) {
        paint_fill((Rect){number.x, number.y, max_int(width, 2), number.height}, ROLE_CHALK_FAINT,
                   "░");
        return;
    }
    const Move move = position_least_at(position, index);
    const bool marked = board_mark(scene).place == index;
    const bool fatal = scene->emphasis.outcomes && move_exists(move) &&
                       table_outcome(&scene->analysis, index) == 0;
    const Role role = fatal ? ROLE_CHALK_FATAL : marked ? ROLE_CHALK_MARK : ROLE_CHALK;
    if (grid->scale > 0) {
        pixels_text(number.x, number.y, grid->scale, role, text);
    } else {
        paint_text(number.x, number.y, role | STYLE_BOLD, text);
    }
    if (marked) {
        draw_brackets(grid, number);
    }
    if (grid->cell.height > 1 && move_exists(move)) {
        draw_caption(scene, (Rect){cell.x, number.y + number.height, cell.width, 1}, move);
    }
    frame_add_hit(frame, (Hit){.area = cell, .kind = HIT_MOVE, .move = move});
}

static void draw_name_plate(const BoardScene *scene, Rect board) {
    if (board_shows_seats(scene) && board_is_turn(scene)) {
        const Seat seat = match_turn(scene->match);
        paint_centred(board.x + 2, board.y, board.width - 4,
                      theme_seat(seat) | STYLE_INVERSE | STYLE_BOLD,
                      phrase("  %s  ", say_turn(&scene->match->seating, seat)));
    }
}

static void draw_board(Frame *frame, Rect area) {
    const BoardScene *scene = &frame->scene->board;
    const size_t count = match_position(scene->match)->count;
    const int border = area.height >= (scene->emphasis.outcomes ? 6 : 4) ? 1 : 0;
    const Rect room = {area.x + 2, area.y + border, area.width - 4, area.height - 2 * border};
    Grid grid = choose_grid(scene, room);
    const int shown = clamp_int(room.height / grid.cell.height, 1, grid.rows);
    const int slack = room.height - shown * grid.cell.height;
    const int gap = min_int(max_int(slack - 1, 0) / (shown + 1), max_int(grid.scale, 1));
    const int top = min_int(slack, 1) + gap;
    grid.cell.width = min_int(room.width / grid.columns, grid.cell.width * 3 / 2);
    const Rect board =
        rect_centred(area, max_int(grid.columns * grid.cell.width + 4, area.width / 2),
                     top + shown * (grid.cell.height + gap) + 2 * border);
    paint_fill(board, ROLE_CHALK, " ");
    if (border > 0) {
        paint_box(board, ROLE_WOOD, true);
        draw_name_plate(scene, board);
    }
    const int mark = board_focus(scene) < count ? (int)board_focus(scene) / grid.columns : -1;
    const size_t columns = (size_t)grid.columns;
    const size_t first = (size_t)frame_scroll(frame, grid.rows, shown, mark, mark) * columns;
    const int left = rect_centred(board, grid.columns * grid.cell.width, 1).x;
    for (size_t i = 0; i < (size_t)shown * columns && first + i < count; i++) {
        const Rect cell = {left + (int)(i % columns) * grid.cell.width,
                           board.y + border + top + (int)(i / columns) * (grid.cell.height + gap),
                           grid.cell.width, grid.cell.height};
        draw_cell(frame, &grid, cell, first + i);
    }
    frame->columns = grid.columns;
    frame_draw_scrollbar(
        frame, (Rect){board.x + board.width - 1, board.y + border, 1, board.height - 2 * border});
}

void slate_draw(Frame *frame, Rect area) {
    const BoardScene *scene = &frame->scene->board;
    const bool tabled = table_has_digits(board_table(scene));
    const Rect lamp_room = {0, 0, min_int(area.width / 2, area.width - LEAST_SLATE), area.height};
    const int lamps =
        tabled || scene->emphasis.table == TABLE_GROUPS ? lamps_width(scene, lamp_room) : 0;
    if ((tabled || lamps > 0) && area.width > 120) {
        area = rect_centred(area, area.width * 5 / 6, area.height);
    }
    if (lamps > 0) {
        area.width -= lamps;
        lamps_draw(frame, (Rect){area.x + area.width, area.y, lamps, area.height});
    } else if (tabled) {
        area = table_draw_beside(frame, area);
    }
    if (area.width > 0) {
        draw_board(frame, area);
    }
}
