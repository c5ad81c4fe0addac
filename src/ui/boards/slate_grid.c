/* A slate whose numbers have no order, in as many rows as they need. */
#include "app/board.h"
#include "base/language.h"
#include "ui/boards/slate.h"
#include "ui/screens/draw.h"
#include "ui/terminal/paint.h"

enum { FEWEST_FOR_TWO_ROWS = 6, LAMP_ROWS_TO_SPARE = 2 };

typedef struct {
    Chalk chalk;
    Rect cell; /* with a row under the number for its caption, if there is room */
    int columns;
    int rows;
} Grid;

static int divide_up(int a, int b) {
    return (a + b - 1) / b;
}

static Grid grid_of(const Slate *slate, Chalk chalk) {
    const int count = (int)slate->lighting.board.count;
    const int spare = slate->lighting.room != LAMPS_NONE ? LAMP_ROWS_TO_SPARE : 0;
    Grid grid = {chalk, .cell = {.width = chalk.pitch, .height = chalk.height + 1}};
    grid.rows = divide_up(count, max_int(slate->room.width / grid.cell.width, 1));
    if (grid.rows == 1 && count >= FEWEST_FOR_TWO_ROWS &&
        2 * grid.cell.height + spare < slate->room.height) {
        grid.rows = 2;
    }
    grid.columns = divide_up(count, grid.rows);
    return grid;
}

static Grid plain_grid(const Slate *slate, bool tight) {
    const bool captioned =
        slate->lighting.tells_fatal || slate->frame->scene->board.stage == STAGE_EXPLORE;
    Grid grid = grid_of(slate, chalk_of(slate, 0, tight));
    if (grid.cell.height * (captioned ? 1 : grid.rows) > slate->room.height) {
        grid.cell.height--;
    }
    return grid;
}

static bool fits(const Slate *slate, const Grid *grid, int top) {
    return grid->cell.width <= slate->room.width &&
           top + grid->rows * grid->cell.height <= slate->room.height;
}

static Grid choose_grid(const Slate *slate) {
    for (int scale = CHALK_MOST_SCALE; scale > 0 && !theme_is_ascii(); scale--) {
        const Grid grid = grid_of(slate, chalk_of(slate, scale, false));
        if (fits(slate, &grid, 1)) {
            return grid;
        }
    }
    const Grid loose = plain_grid(slate, false);
    const Grid tight = plain_grid(slate, true);
    return !fits(slate, &loose, 0) && fits(slate, &tight, 0) ? tight : loose;
}

/* Words that would cover one of a bracket's lower corners cover both. */
static void draw_caption(const Chalk *chalk, Rect cell, Caption caption) {
    const int widest =
        max_int(paint_width(C_("under a number", "fatal")), paint_width(caption.words));
    const char *text = cell.width > widest ? caption.words : caption.sign;
    const Rect row = {cell.x, cell.y + chalk->height, cell.width, 1};
    if (paint_width(text) > chalk->width) {
        paint_fill(row, caption.role, " ");
    }
    paint_centred(row.x, row.y, row.width, caption.role, text);
}

static void draw_cell(const Slate *slate, const Grid *grid, Rect cell, size_t place) {
    const Lighting *lighting = &slate->lighting;
    const Move move = position_least_at(&lighting->board, place);
    const bool is_open = move_exists(move) && lighting->is_open;
    const Caption caption =
        is_open ? chalk_caption(slate, move, cell.width) : (Caption){"", "", ROLE_CHALK};
    const bool marked = lighting->mark.place == place;
    const bool fatal = lighting->tells_fatal && caption.role == ROLE_CHALK_FATAL;
    chalk_draw(slate, &grid->chalk, cell, place,
               fatal    ? ROLE_CHALK_FATAL
               : marked ? ROLE_CHALK_MARK
                        : ROLE_CHALK);
    if (marked || lighting->fatal.place == place) {
        chalk_draw_brackets(&grid->chalk, cell, cell, marked ? ROLE_CHALK_MARK : ROLE_CHALK_FATAL);
    }
    if (cell.height > grid->chalk.height) {
        draw_caption(&grid->chalk, cell, caption);
    }
    frame_add_hit(slate->frame, (Hit){.area = cell, .kind = HIT_MOVE, .move = move});
}

static void draw_grid(const Slate *slate) {
    Frame *frame = slate->frame;
    const size_t count = slate->lighting.board.count;
    const Rect room = slate->room;
    Grid grid = choose_grid(slate);
    const int shown = clamp_int(room.height / grid.cell.height, 1, grid.rows);
    const int slack = max_int(room.height - shown * grid.cell.height, 0);
    const int spare = slate->lighting.room != LAMPS_NONE ? 2 * LAMP_ROWS_TO_SPARE : 1;
    const int gap = min_int(max_int(slack - spare, 0) / (shown + 1), max_int(grid.chalk.scale, 1));
    const int top = min_int(slack, 1) + gap;
    grid.cell.width = min_int(room.width / grid.columns, grid.cell.width * 3 / 2);

    const int width = grid.columns * grid.cell.width;
    const Rect inside = slate_put_up(slate, width, top + shown * (grid.cell.height + gap));
    const int mark = (int)board_focus(&frame->scene->board) / grid.columns;
    const size_t columns = (size_t)grid.columns;
    const size_t first = (size_t)frame_scroll(frame, grid.rows, shown, mark, mark) * columns;
    const int left = rect_centred(inside, width, 1).x;
    for (size_t i = 0; i < (size_t)shown * columns && first + i < count; i++) {
        const Rect cell = {left + (int)(i % columns) * grid.cell.width,
                           inside.y + top + (int)(i / columns) * (grid.cell.height + gap),
                           grid.cell.width, grid.cell.height};
        draw_cell(slate, &grid, cell, first + i);
    }
    frame->columns = grid.columns;
    frame_draw_scrollbar(frame, (Rect){inside.x + inside.width + 1, inside.y, 1, inside.height});
}

void slate_draw_grid(Frame *frame, Rect area) {
    slate_draw_with(frame, area, draw_grid);
}
