/* Two heaps as a queen on a board: the first is her column, the second her row, and the corner is
 * at the bottom left. An explanation colours the traps. */
#include "app/board.h"
#include "base/grammar.h"
#include "base/language.h"
#include "ui/boards/pile_line.h"
#include "ui/boards/styles.h"

enum { ROW_LABEL = 3, HEAPS_ROOM = 12, HEAPS_GAP = 3, LARGEST_SQUARE = 4, FIRST_TRAP = 2 };

/* The ways that she can go. On a board of heaps, up and down take them in this order. */
typedef enum { LEFTWARD, DOWNWARD, SLANTWISE, WAY_COUNT } Heading;

static Move going(const Position *board, Heading way, uint64_t squares) {
    return position_move_for(board,
                             (Cut){way == DOWNWARD ? 1 : 0, squares, way == SLANTWISE ? 1 : 0});
}

/* A mark that goes too far has no edit, so the furthest legal move tells its way. */
static Heading way_of(const Position *board, Move mark) {
    const Edit edit = position_edit_if_legal(board, position_nudge(board, mark, NUDGE_MOST));
    return edit.count > 1 ? SLANTWISE : mark.place == 1 ? DOWNWARD : LEFTWARD;
}

static uint64_t distance_of(const Position *board, Move move) {
    const Edit edit = position_edit_if_legal(board, move);
    return edit_cut(&edit, move.place).count;
}

/* As far as that, or as she can; `otherwise` if she cannot go that way at all. */
static Move going_up_to(const Position *board, Heading way, uint64_t squares, Move otherwise) {
    const uint64_t most =
        distance_of(board, position_nudge(board, going(board, way, 1), NUDGE_MOST));
    return most > 0 ? going(board, way, max_u64(min_u64(squares, most), 1)) : otherwise;
}

Move queen_go(const Position *board, Move mark, uint64_t squares) {
    return going(board, move_exists(mark) ? way_of(board, mark) : LEFTWARD, squares);
}

static Move step_on_heaps(const Position *board, Move from, Steer arrow) {
    Heading way = way_of(board, from);
    const uint64_t length = max_u64(distance_of(board, from), 1);
    if (arrow == STEER_LEFT || arrow == STEER_RIGHT) {
        return going_up_to(board, way, arrow == STEER_LEFT ? length - 1 : length + 1, from);
    }
    way = (Heading)((way + (arrow == STEER_DOWN ? 1U : 2U)) % WAY_COUNT);
    return going_up_to(board, way, length, from);
}

/* The mark goes to the nearest square in reach that lies the way of the arrow. */
Move queen_step(const Frame *frame, Move from, Steer arrow) {
    const Position *board = frame->scene->board.analysis.board;
    if (!move_exists(from)) {
        return position_nearest(board, 0, 1);
    }
    if (frame->columns == 1) {
        return step_on_heaps(board, from, arrow);
    }
    const Heading way = way_of(board, from);
    const Heading along = arrow == STEER_LEFT || arrow == STEER_RIGHT ? LEFTWARD : DOWNWARD;
    const bool is_in_line = way == along || way == SLANTWISE;
    const uint64_t length = max_u64(distance_of(board, from), 1);
    if (arrow == STEER_LEFT || arrow == STEER_DOWN) {
        return going_up_to(board, is_in_line ? way : SLANTWISE, length + (is_in_line ? 1 : 0),
                           from);
    }
    if (!is_in_line) {
        return from;
    }
    return going_up_to(board,
                       length > 1          ? way
                       : along == LEFTWARD ? DOWNWARD
                                           : LEFTWARD,
                       length - 1, from);
}

typedef struct {
    Frame *frame;
    const BoardScene *scene;
    const Position *board;
    int columns;
    int rows;
    Rect corner; /* its square */
} Grid;

static Rect square_at(const Grid *grid, int column, int row) {
    Rect square = grid->corner;
    square.x += column * square.width;
    square.y -= row * square.height;
    return square;
}

/* NO_MOVE if the queen cannot go there. */
static Move move_to(const Grid *grid, int column, int row) {
    const int left = (int)grid->board->piles[0] - column;
    const int down = (int)grid->board->piles[1] - row;
    if (left < 0 || down < 0 || left + down == 0 || (left != down && left * down != 0)) {
        return NO_MOVE;
    }
    return going(grid->board,
                 left == down ? SLANTWISE
                 : left > 0   ? LEFTWARD
                              : DOWNWARD,
                 (uint64_t)max_int(left, down));
}

/* The traps come out from the corner as the hint opens. */
static bool shows_trap(const Grid *grid, int column, int row) {
    const Emphasis *emphasis = &grid->scene->emphasis;
    const Motion *motion = &grid->frame->motion;
    const int far = max_int(grid->columns, grid->rows) *
                    (motion->after_move ? MOTION_WHOLE : motion_progress(motion)) / MOTION_WHOLE;
    const Position there = {grid->board->rules, 2, (uint64_t[]){(uint64_t)column, (uint64_t)row},
                            (bool[2]){false}, 2};
    return emphasis->unmasks &&
           max_int(column, row) <= (emphasis->begins ? FIRST_TRAP : max_int(far, FIRST_TRAP)) &&
           !analysis_mover_wins(&there);
}

static const char *sign_of(const Grid *grid, int column, int row) {
    const Move move = move_to(grid, column, row);
    if (move_exists(move) && grid->scene->stage == STAGE_EXPLORE &&
        analysis_move_wins(&grid->scene->analysis, move)) {
        return "✓";
    }
    if (column + row == 0 || shows_trap(grid, column, row)) {
        return column + row == 0 ? "★" : "◆";
    }
    return move_exists(move) ? "•" : grid->corner.height > 1 ? "" : typeset("·");
}

/* Large squares are chequered. */
static void draw_square(const Grid *grid, int column, int row) {
    const Rect square = square_at(grid, column, row);
    const Move move = move_to(grid, column, row);
    const bool is_marked = move_exists(move) && move_equals(move, board_mark(grid->scene));
    const bool is_trap = shows_trap(grid, column, row);
    const Role usual = move_exists(move) ? theme_mover(grid->scene) : ROLE_FAINT;
    const Style style =
        is_trap ? ROLE_HINT | STYLE_INVERSE : usual | (is_marked ? STYLE_INVERSE : 0U);
    const bool is_dark = square.height > 1 && !is_trap && !is_marked && (column + row) % 2 == 0;
    paint_fill(square, style, is_dark ? "░" : " ");
    paint_centred(square.x, square.y + square.height / 2, square.width, style,
                  is_marked ? "♕" : sign_of(grid, column, row));
    if (move_exists(move)) {
        frame_add_move(grid->frame, square, move);
    }
}

static void draw_queen(const Grid *grid) {
    const int column = (int)grid->board->piles[0];
    const int row = (int)grid->board->piles[1];
    Rect square = square_at(grid, column, row);
    const Stone queen = motion_place(&grid->frame->motion,
                                     (PlacedStone){{.x = square.x, .y = square.y}, .place = 2});
    const Style style =
        (shows_trap(grid, column, row) ? ROLE_BAD : ROLE_STONE) | STYLE_INVERSE | STYLE_BOLD;
    square = (Rect){queen.x, queen.y, square.width, square.height};
    paint_fill(square, style, " ");
    for (int x = 1; square.height > 1 && x < square.width; x += 2) { /* the points of her crown */
        paint_fill((Rect){square.x + x, square.y, 1, square.height / 2}, ROLE_PLAIN, " ");
    }
    paint_centred(square.x, square.y + square.height / 2, square.width, style, "♛");
}

static void draw_grid(const Grid *grid) {
    for (int row = 0; row < grid->rows; row++) {
        const Rect square = square_at(grid, 0, row);
        paint_right(square.x - 1, square.y + square.height / 2,
                    (uint64_t)row == grid->board->piles[1] ? ROLE_STRONG : ROLE_FAINT,
                    digits((uint64_t)row));
        for (int column = 0; column < grid->columns; column++) {
            draw_square(grid, column, row);
        }
    }
    for (int column = 0; column < grid->columns; column++) {
        const Rect square = square_at(grid, column, -1);
        paint_centred(square.x, square.y, square.width,
                      (uint64_t)column == grid->board->piles[0] ? ROLE_STRONG : ROLE_FAINT,
                      digits((uint64_t)column));
    }
    draw_queen(grid);
}

static void draw_heaps(const PileLine *line, Rect area) {
    const Position *board = line->scene->analysis.board;
    for (size_t place = 0; place < 2; place++) {
        const Change *change = edit_at(&line->edit, place);
        const int y = area.y + area.height / 2 + (place == 0 ? -line->size - 2 : 0);
        const int x =
            paint_text(area.x, y, ROLE_PLAIN,
                       phrase("%s  %s", pile_say_name(board, place, area.width < 2 * HEAPS_ROOM),
                              digits(board->piles[place])));
        paint_text(x, y, theme_mover(line->scene),
                   change != NULL ? phrase(" → %s", digits(change_left(change))) : "");
        pile_line_draw(line, place, area.x, y + 1, false);
    }
    paint_fit(area.x, area.y + area.height / 2 + line->size + 2, area.width, ROLE_HINT,
              line->scene->emphasis.unmasks ? _("◆ is a trap") : "");
    motion_draw_leavers(&line->frame->motion);
}

/* A click on a stone takes from its own heap, so taking from both has a button. */
static void draw_as_heaps(Frame *frame, Rect area) {
    const BoardScene *scene = &frame->scene->board;
    const Position *board = scene->analysis.board;
    const Move mark = board_mark(scene);
    const Move both = going_up_to(board, SLANTWISE, distance_of(board, mark), NO_MOVE);
    const char *label = phrase(move_equals(both, mark) ? "❯ [ %s ]" : "  [ %s ]", _("Both heaps"));
    const Rect button = rect_centred(rect_cut_bottom(&area, 1), paint_width(label), 1);
    heaps_draw(frame, area);
    frame->caption_rows = 0;
    if (scene->question.ask == ASK_MOVE && move_exists(both)) {
        paint_text(button.x, button.y, move_equals(both, mark) ? theme_mover(scene) : ROLE_PLAIN,
                   label);
        frame_add_move(frame, button, both);
    }
}

void queen_draw(Frame *frame, Rect area) {
    const BoardScene *scene = &frame->scene->board;
    Grid grid = {frame, scene, scene->analysis.board, (int)board_first_size(scene, 0) + 1,
                 .rows = (int)board_first_size(scene, 1) + 1};
    area.height = min_int(area.height, frame->steady_rows);
    const int widest = (area.width - ROW_LABEL - HEAPS_GAP - HEAPS_ROOM) / grid.columns;
    const int height =
        min_int(min_int((area.height - 1) / grid.rows, (widest - 1) / 2), LARGEST_SQUARE);
    if (height < 1) {
        draw_as_heaps(frame, area);
        return;
    }
    const int width = ROW_LABEL + grid.columns * (2 * height + 1) + HEAPS_GAP;
    PileLine line = pile_line_of(frame, KIND_STONE);
    for (int size = min_int(height, STONE_PEBBLE);
         !pile_line_fit(&line, size, area.width - width) && size > STONE_DOT;) {
        size--;
    }
    const Rect block =
        rect_centred(area, width + max_int(line.width, HEAPS_ROOM), grid.rows * height + 1);
    grid.corner =
        (Rect){block.x + ROW_LABEL, block.y + (grid.rows - 1) * height, 2 * height + 1, height};
    frame->columns = 2; /* which tells the arrows that this is a grid */
    draw_grid(&grid);
    draw_heaps(&line,
               (Rect){block.x + width, area.y, area.x + area.width - block.x - width, area.height});
}
