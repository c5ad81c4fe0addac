/* A framed slate under the board's lamps, with numbers chalked on it in a grid or in one row. */
#include <string.h>

#include "app/board.h"
#include "base/grammar.h"
#include "base/language.h"
#include "coach/sentences.h"
#include "coach/table.h"
#include "coach/who_wins.h"
#include "state/notation.h"
#include "ui/boards/binary_table.h"
#include "ui/boards/styles.h"
#include "ui/widgets/pixels.h"

typedef struct {
    Frame *frame;
    Lighting lighting;
    Rect area;
    Rect room; /* the most that the inside can have */
    int border;
} Slate;

/* How the numbers are written. */
typedef struct {
    int scale;  /* of the large digits; 0 for ordinary ones */
    bool tight; /* no blanks between lamps, or inside brackets */
    int lamps;  /* under each number */
    int rows;   /* of its digits */
    int width;  /* of the widest number with its lamps */
    int height;
    int pitch; /* the least from one number to the next */
} Chalk;

enum { CHALK_MOST_SCALE = 3 };

/* What a legal move would do, where that is to be told. */
typedef struct {
    const char *words; /* or "" */
    const char *sign;  /* the same in one column */
    Role role;
} Caption;

/* One number on a slate: its digits, its lamps, its brackets and what is said under it. */

enum { BRACKETS = 2, LEAST_PITCH = 6 }; /* which leaves room for a caption */

/* Under the largest digits, a dot would be too small for the back of a room. */
static int lamp_size(const Chalk *chalk) {
    return chalk->scale == CHALK_MOST_SCALE ? STONE_PEBBLE : STONE_DOT;
}

static int lamp_pitch(const Chalk *chalk) {
    return stone_width(lamp_size(chalk)) + (chalk->tight || lamp_size(chalk) > STONE_DOT ? 0 : 1);
}

static int lamps_width(const Chalk *chalk) {
    return (chalk->lamps - 1) * lamp_pitch(chalk) + stone_width(lamp_size(chalk));
}

static int digits_width(int scale, const char *text) {
    return scale > 0 ? pixels_text_size(strlen(text), scale).width : (int)strlen(text);
}

static Chalk chalk_of(const Slate *slate, int scale, bool tight) {
    const int digits_wide = digits_width(scale, digits(board_largest(&slate->frame->scene->board)));
    Chalk chalk = {scale, tight, slate->lighting.room == LAMPS_ALL ? slate->lighting.columns : 0,
                   .rows = scale > 0 ? pixels_text_size(1, scale).height : 1};
    const int lamps_wide = chalk.lamps > 0 ? lamps_width(&chalk) : 0;
    chalk.height = chalk.rows + (chalk.lamps > 0 ? lamp_size(&chalk) : 0);
    if (scale > 0) {
        chalk.width = max_int(digits_wide + 2 * (scale / 2 + (tight ? 0 : 1)), lamps_wide);
        chalk.pitch = chalk.width + BRACKETS + 1 + (tight ? 0 : scale / 2);
    } else {
        chalk.width = digits_wide + (tight ? 0 : 2);
        chalk.pitch = max_int(max_int(chalk.width + BRACKETS, lamps_wide + (tight ? 1 : 3)),
                              tight ? 0 : LEAST_PITCH);
    }
    return chalk;
}

static void draw_lamps(const Chalk *chalk, Rect cell, uint64_t number) {
    const int left = rect_centred(cell, lamps_width(chalk), 1).x;
    for (int bit = 0; bit < chalk->lamps; bit++) {
        const bool lit = has_bit(number, bit);
        const Stone lamp = {left + (chalk->lamps - 1 - bit) * lamp_pitch(chalk),
                            cell.y + chalk->rows,
                            lamp_size(chalk),
                            lit ? ROLE_CHALK_MARK : ROLE_CHALK_FAINT,
                            lit ? STONE_SOLID : STONE_HOLLOW,
                            .kind = KIND_LAMP};
        if (lamp.size == STONE_DOT) {
            paint_text(lamp.x, lamp.y, lamp.style, lamp_glyph(lit));
        } else {
            stone_draw(lamp);
        }
    }
}

/* At the top of `cell`, with its lamps if they fit. One that is erased leaves a smudge. */
static void chalk_draw(const Slate *slate, const Chalk *chalk, Rect cell, size_t place, Role role) {
    const Position *board = &slate->lighting.board;
    const uint64_t number = board->vacant[place]
                                ? board_first_size(&slate->frame->scene->board, place)
                                : board->piles[place];
    const int width = digits_width(chalk->scale, digits(number));
    const int x = rect_centred(cell, width, 1).x;
    if (board->vacant[place]) {
        paint_fill((Rect){x, cell.y, width, chalk->rows}, ROLE_CHALK_FAINT, "░");
        return;
    }
    if (chalk->scale > 0) {
        pixels_text(x, cell.y, chalk->scale, role, digits(number));
    } else {
        paint_text(x, cell.y, role | STYLE_BOLD, digits(number));
    }
    if (slate->lighting.shown == LAMPS_ALL && lamps_width(chalk) < cell.width) {
        draw_lamps(chalk, cell, number);
    }
}

/* Round the numbers in the cells from `first` to `last`. */
static void chalk_draw_brackets(const Chalk *chalk, Rect first, Rect last, Role role) {
    const int xs[] = {rect_centred(first, chalk->width, 1).x - 1,
                      rect_centred(last, chalk->width, 1).x + chalk->width};
    for (int side = 0; side < 2; side++) {
        if (chalk->scale == 0) {
            paint_text(xs[side], first.y, role, side == 0 ? "[" : "]");
            continue;
        }
        paint_fill((Rect){xs[side], first.y, 1, chalk->height}, role, "│");
        paint_text(xs[side], first.y - 1, role, side == 0 ? "╭" : "╮");
        paint_text(xs[side], first.y + chalk->height, role, side == 0 ? "╰" : "╯");
    }
}

static Caption chalk_caption(const Slate *slate, Move move, int room) {
    const Lighting *lighting = &slate->lighting;
    if (slate->frame->scene->board.stage == STAGE_EXPLORE) {
        return who_wins_by(&lighting->analysis, move)
                   ? (Caption){C_("under a number", "wins"), "✓", ROLE_CHALK_MARK}
                   : (Caption){C_("under a number", "loses"), "✗", ROLE_CHALK_FATAL};
    }
    if (!lighting->tells_fatal) {
        return (Caption){"", "", ROLE_CHALK};
    }
    const uint64_t left = table_preview(&lighting->analysis, move).sum;
    if (left == 0) {
        return (Caption){C_("under a number", "fatal"), "✗", ROLE_CHALK_FATAL};
    }
    const char *sum = phrase(_("XOR %s"), digits(left));
    return (Caption){lighting->tabled && paint_width(sum) + 2 < room ? sum
                                                                     : C_("under a number", "safe"),
                     "✓", ROLE_CHALK_FAINT};
}

/* The empty slate, and what stands round it. */

enum { WIDE = 120, MARGIN = 2, AIRY_ROWS = 10 };

static void lay_out(Slate *slate, Frame *frame, Rect area) {
    const Lighting *lighting = &slate->lighting;
    lighting_init(&slate->lighting, &frame->scene->board);
    int lamp_rows = 0;
    if (lighting->tabled) {
        area = table_draw_beside(
            frame, area.width > WIDE ? rect_centred(area, area.width * 5 / 6, area.height) : area);
    } else if (lighting->room != LAMPS_NONE) {
        area.height = min_int(area.height, frame->steady_rows);
        lamp_rows = area.height >= AIRY_ROWS ? 2 : 1;
    }
    const int inside = 2 + (lighting->tells_fatal ? 2 : 0) + (lighting->room == LAMPS_ALL ? 1 : 0);
    slate->frame = frame;
    slate->area = area;
    slate->border = area.height - lamp_rows >= inside + 2 ? 1 : 0;
    slate->room = (Rect){.width = area.width - 2 * MARGIN,
                         .height = area.height - lamp_rows - 2 * slate->border};
}

/* Draws the binary table if it is open, and has `draw` fill whatever that leaves. */
static void slate_draw_with(Frame *frame, Rect area, void (*draw)(const Slate *slate)) {
    Slate slate;
    lay_out(&slate, frame, area);
    if (slate.area.width > 0) {
        draw(&slate);
    }
    lighting_finish(&slate.lighting);
}

static void draw_name_plate(const BoardScene *scene, Rect board) {
    if (board_shows_seats(scene) && board_is_turn(scene)) {
        const Seat seat = match_turn(scene->match);
        paint_centred(board.x + MARGIN, board.y, board.width - 2 * MARGIN,
                      theme_seat(seat) | STYLE_INVERSE | STYLE_BOLD,
                      phrase("  %s  ", say_turn(&scene->match->seating, seat)));
    }
}

/* Draws the lamps and the empty slate, and returns its inside. */
static Rect slate_put_up(const Slate *slate, int width, int height) {
    const int rows = height + 2 * slate->border;
    const int lamp_rows =
        slate->lighting.room == LAMPS_NONE
            ? 0
            : clamp_int(slate->area.height - rows, 0, stone_most_size(slate->frame->screen) + 1);
    Rect board = rect_centred(slate->area, max_int(width + 2 * MARGIN, slate->area.width / 2),
                              lamp_rows + rows);
    const Rect above = rect_cut_top(&board, lamp_rows);
    if (lamp_rows > 0 && slate->lighting.shown != LAMPS_NONE) {
        lamp_row_draw(slate->frame, &slate->lighting,
                      (Rect){slate->area.x, above.y, slate->area.width, above.height});
    }
    paint_fill(board, ROLE_CHALK, " ");
    if (slate->border > 0) {
        paint_box(board, ROLE_WOOD, true);
        draw_name_plate(&slate->frame->scene->board, board);
    }
    return (Rect){board.x + MARGIN, board.y + slate->border, board.width - 2 * MARGIN, height};
}

/* A slate whose numbers have no order, in as many rows as they need. */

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
    frame_add_move(slate->frame, cell, move);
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

/* A slate whose numbers stand in one row and go from its ends, over a button for each move. */

enum { REACH = 2, BUTTONS = 2 * REACH, GAP_WIDTH = 3, WORDY_WIDTH = 68, UNDER_ROWS = 2 };

/* A row that is too long loses its smudges first, then the lamps that are out of reach, and then
 * its middle. */
typedef struct {
    Chalk chalk;
    size_t first; /* place */
    int count;
    int inner; /* the width of a number that is out of reach */
    int head;  /* how many are shown from the left, and from the right */
    int tail;
    Rect area;
} Row;

/* From left to right. Any may be NO_MOVE. */
static void list_buttons(const Position *board, Move buttons[BUTTONS]) {
    const Move left = position_seek(board, 0, 1);
    const Move right = position_seek(board, board->count - 1, -1);
    const bool has_two = left.place != right.place;
    buttons[0] = left;
    buttons[1] = has_two ? position_nudge(board, left, NUDGE_MORE) : NO_MOVE;
    buttons[2] = has_two ? position_nudge(board, right, NUDGE_MORE) : NO_MOVE;
    buttons[3] = has_two ? right : NO_MOVE;
}

/* The move whose button is next to that of `from`; with no such button, the one at that end. */
Move slate_step_along_row(const Frame *frame, Move from, Steer arrow) {
    const int step = arrow == STEER_LEFT ? -1 : 1;
    Move buttons[BUTTONS];
    list_buttons(frame->scene->board.analysis.board, buttons);
    int next = step < 0 ? 0 : BUTTONS - 1;
    for (int i = 0; i < BUTTONS && move_exists(from); i++) {
        next = move_equals(buttons[i], from) ? clamp_int(i + step, 0, BUTTONS - 1) : next;
    }
    return move_exists(buttons[next]) ? buttons[next] : buttons[0];
}

/* Of so many numbers, counted from either end. */
static int span_of(const Row *row, int count) {
    return min_int(count, REACH) * row->chalk.pitch + max_int(count - REACH, 0) * row->inner;
}

static bool has_gap(const Row *row) {
    return row->head + row->tail < row->count;
}

static int width_of(const Row *row) {
    return span_of(row, row->head) + span_of(row, row->tail) + (has_gap(row) ? GAP_WIDTH : 0);
}

static Row row_of(Chalk chalk, size_t first, size_t count) {
    return (Row){chalk, first, (int)count, chalk.pitch, (int)count / 2, ((int)count + 1) / 2, {0}};
}

static Row shortened_row(const Slate *slate) {
    const Position *board = &slate->lighting.board;
    const size_t first = position_seek(board, 0, 1).place;
    Row row = row_of(chalk_of(slate, 0, true), first, (size_t)slate->lighting.analysis.tally.count);
    row.inner = width_of(&row) <= slate->room.width ? row.inner : row.chalk.width + 1;
    while (width_of(&row) > slate->room.width && row.tail + row.head > 2) {
        *(row.tail > row.head ? &row.tail : &row.head) -= 1;
    }
    return row;
}

static Row choose_row(const Slate *slate) {
    const size_t count = slate->lighting.board.count;
    for (int scale = theme_is_ascii() ? 0 : CHALK_MOST_SCALE; scale >= 0; scale--) {
        for (int tight = 0; tight <= 1; tight++) {
            Chalk chalk = chalk_of(slate, scale, tight == 1);
            const int most = slate->room.width / (int)count;
            if (chalk.pitch <= most &&
                (scale == 0 || chalk.height + UNDER_ROWS < slate->room.height)) {
                chalk.pitch = min_int(most, chalk.pitch * 3 / 2);
                return row_of(chalk, 0, count);
            }
        }
    }
    return shortened_row(slate);
}

/* A number that is left out has the gap for its cell. */
static Rect cell_of(const Row *row, size_t place) {
    const int index = (int)(place - row->first);
    const int back = row->count - 1 - index;
    Rect cell = {row->area.x + span_of(row, row->head), row->area.y, GAP_WIDTH, row->chalk.height};
    if (index < row->head) {
        cell.x = row->area.x + span_of(row, index);
        cell.width = span_of(row, index + 1) - span_of(row, index);
    } else if (back < row->tail) {
        cell.x = row->area.x + row->area.width - span_of(row, back + 1);
        cell.width = span_of(row, back + 1) - span_of(row, back);
    }
    return cell;
}

/* The least move that would erase this number. */
static Move move_through(const Slate *slate, const Move buttons[BUTTONS], size_t place) {
    static const int order[BUTTONS] = {0, 3, 1, 2};
    const Position *board = &slate->lighting.board;
    for (int i = 0; i < BUTTONS; i++) {
        if (move_exists(buttons[order[i]]) && lighting_covers(board, buttons[order[i]], place)) {
            return buttons[order[i]];
        }
    }
    return NO_MOVE;
}

static void draw_numbers(const Slate *slate, const Row *row, const Move buttons[BUTTONS]) {
    const Lighting *lighting = &slate->lighting;
    const bool has_lost = move_exists(lighting->fatal);
    const Move mark = has_lost ? lighting->fatal : lighting->mark;
    const Role role = has_lost ? ROLE_CHALK_FATAL : ROLE_CHALK_MARK;
    Rect marked[2] = {{0}, {0}}; /* the first cell and the last */
    for (int index = 0; index < row->count; index++) {
        const size_t place = row->first + (size_t)index;
        const Rect cell = cell_of(row, place);
        const bool is_marked = move_exists(mark) && lighting_covers(&lighting->board, mark, place);
        const bool is_shown = index < row->head || index >= row->count - row->tail;
        marked[0] = is_marked && marked[0].width == 0 ? cell : marked[0];
        marked[1] = is_marked ? cell : marked[1];
        if (is_shown) {
            chalk_draw(slate, &row->chalk, cell, place, is_marked ? role : ROLE_CHALK);
            frame_add_move(slate->frame, cell, move_through(slate, buttons, place));
        } else if (index == row->head) {
            paint_centred(cell.x, cell.y, cell.width, ROLE_CHALK_FAINT, "…");
        }
    }
    if (marked[0].width > 0) {
        chalk_draw_brackets(&row->chalk, marked[0], marked[1], role);
    }
}

static void draw_wall(const Row *row, const Emphasis *emphasis, int y) {
    const Rect first = cell_of(row, emphasis->wall_start);
    const Rect last = cell_of(row, emphasis->wall_start + emphasis->wall_count - 1);
    const int width = last.x + last.width - first.x;
    paint_fill((Rect){first.x, y, width, 1}, ROLE_CHALK_FATAL, "═");
    paint_text(first.x, y, ROLE_CHALK_FATAL, "╚");
    paint_text(first.x + width - 1, y, ROLE_CHALK_FATAL, "╝");
    const char *wall = phrase(" %s ", C_("in Ends", "wall"));
    if (width > paint_width(wall)) {
        paint_centred(first.x, y, width, ROLE_CHALK_FATAL | STYLE_BOLD, wall);
    }
}

typedef enum { WORDING_FULL, WORDING_SHORT, WORDING_BARE } Wording;

static const char *say_button(const Slate *slate, Move move, Wording wording) {
    const Caption caption = chalk_caption(slate, move, 0);
    const Position *board = &slate->lighting.board;
    const char *name = notation_move(board, FORM_BRIEF, move);
    if (wording == WORDING_FULL) {
        return phrase("[%s]", *caption.words != '\0' ? with_label(name, caption.words) : name);
    }
    const bool is_left = move.place == position_seek(board, 0, 1).place;
    const char *bare =
        phrase(is_left ? "[← %s]" : "[%s →]", digits(position_edit(board, move).count));
    return phrase("%s%s", wording == WORDING_SHORT ? name : bare, caption.sign);
}

static int buttons_width(const Slate *slate, const Move buttons[BUTTONS], Wording wording) {
    int width = -1;
    for (int i = 0; i < BUTTONS; i++) {
        width +=
            move_exists(buttons[i]) ? paint_width(say_button(slate, buttons[i], wording)) + 1 : 0;
    }
    return width;
}

static Wording choose_wording(const Slate *slate, const Move buttons[BUTTONS], int room) {
    if (room >= WORDY_WIDTH && buttons_width(slate, buttons, WORDING_FULL) <= room) {
        return WORDING_FULL;
    }
    return buttons_width(slate, buttons, WORDING_SHORT) <= room ? WORDING_SHORT : WORDING_BARE;
}

/* Each pair stands at its own end. The count goes between them, if there is room. */
static void draw_buttons(const Slate *slate, const Move buttons[BUTTONS], Rect line) {
    static const int order[BUTTONS] = {0, 1, 3, 2};
    const Lighting *lighting = &slate->lighting;
    const Wording wording = choose_wording(slate, buttons, line.width);
    for (int i = 0; i < BUTTONS; i++) {
        const Move move = buttons[order[i]];
        if (!move_exists(move)) {
            continue;
        }
        const Caption caption = chalk_caption(slate, move, 0);
        const char *label = say_button(slate, move, wording);
        const int width = paint_width(label);
        const Rect button = {i < REACH ? line.x : line.x + line.width - width, line.y, width, 1};
        const bool marked = move_equals(move, lighting->mark) || move_equals(move, lighting->fatal);
        paint_text(button.x, line.y, caption.role | (marked ? STYLE_INVERSE | STYLE_BOLD : 0U),
                   label);
        frame_add_move(slate->frame, button, move);
        line.x += i < REACH ? width + 1 : 0;
        line.width -= width + 1;
    }
    const char *count = phrase(ngettext("%s number", "%s numbers", lighting->analysis.tally.count),
                               digits(lighting->analysis.tally.count));
    if (paint_width(count) <= line.width) {
        paint_centred(line.x, line.y, line.width, ROLE_CHALK_FAINT, count);
    }
}

static void draw_row(const Slate *slate) {
    const Emphasis *emphasis = &slate->frame->scene->board.emphasis;
    Row row = choose_row(slate);
    const int spare = max_int(slate->room.height - row.chalk.height, 0);
    const int top = spare > UNDER_ROWS ? 1 : 0;
    const int under = min_int(spare, UNDER_ROWS);
    const int width =
        min_int(max_int(width_of(&row), WORDY_WIDTH + GAP_WIDTH * REACH), slate->room.width);
    const Rect inside = slate_put_up(slate, width, top + row.chalk.height + under);
    const int below = inside.y + top + row.chalk.height;
    row.area = (Rect){rect_centred(inside, width_of(&row), 1).x, inside.y + top, width_of(&row), 1};

    Move buttons[BUTTONS];
    list_buttons(&slate->lighting.board, buttons);
    draw_numbers(slate, &row, buttons);
    const bool has_wall = emphasis->wall_count > 0 && under > 0;
    if (has_wall) {
        draw_wall(&row, emphasis, below);
    }
    if (under > (has_wall ? 1 : 0) && slate->lighting.is_open) {
        draw_buttons(slate, buttons, (Rect){inside.x, below + under - 1, inside.width, 1});
    }
}

void slate_draw_row(Frame *frame, Rect area) {
    slate_draw_with(frame, area, draw_row);
}
