/* The binary table on its own at a board's side, for a board that has no rows to line it up with.
 */
#include "app/board.h"
#include "app/lighting.h"
#include "base/language.h"
#include "state/notation.h"
#include "ui/boards/bits.h"
#include "ui/terminal/paint.h"

enum {
    LEAST_BOARD = 22,
    POINTER = 2,
    NAME_MARGIN = 6,
    NAMED_LABELS = 13,
    LEAST_ROWS = 4, /* before it may have a heading and a full footer */
};

static bool has_row(const Position *board, size_t place) {
    const Coach *coach = coach_of(board);
    return !board->vacant[place] && (coach->speaks_of == NULL || coach->speaks_of(board, place));
}

static int count_rows(const Position *board, size_t end) {
    int count = 0;
    for (size_t i = 0; i < min_size(end, board->count); i++) {
        count += has_row(board, i) ? 1 : 0;
    }
    return count;
}

static void draw_row(Frame *frame, const BitsLayout *bits, int y, size_t place, const char *more) {
    const BoardScene *scene = &frame->scene->board;
    const char *pile = notation_place(scene->analysis.board, place);
    const char *name = *pile != '\0' ? phrase("%s ", pile) : "";
    const int x = bits->x - paint_width(name);
    const bool marked = lighting_covers(scene->analysis.board, board_mark(scene), place);
    paint_text(x - 4, y, ROLE_FAINT, more);
    paint_text(x - 2, y, theme_seat(match_turn(scene->match)), marked ? "❯" : "");
    paint_text(x, y, ROLE_FAINT, name);
    bits_draw_row(bits, y, place, marked);
    frame_add_hit(frame, (Hit){.area = {x - 2, y, bits->x - x + bits->width + 2, 1},
                               .kind = HIT_MOVE,
                               .move = position_least_at(scene->analysis.board, place)});
}

/* A table too long for its room keeps the marked number in the middle. */
static void draw_rows(Frame *frame, const BitsLayout *bits, Rect area) {
    const BoardScene *scene = &frame->scene->board;
    const Position *board = scene->analysis.board;
    const int heading = bits->has_heading ? 1 : 0;
    const int count = count_rows(board, board->count);
    const int shown = min_int(count, area.height - heading - bits->footer_rows);
    const int first =
        clamp_int(count_rows(board, board_focus(scene)) - shown / 2, 0, count - shown);
    const int top = rect_centred(area, area.width, heading + shown + bits->footer_rows).y + heading;
    bits_draw_heading(bits, top - 1);
    int row = -first;
    for (size_t i = 0; i < board->count && row < shown; i++) {
        if (has_row(board, i) && row++ >= 0) {
            const bool below = row == shown && first + shown < count;
            draw_row(frame, bits, top + row - 1, i, below ? "↓" : row == 1 && first > 0 ? "↑" : "");
        }
    }
    bits_draw_footer(bits, area.x, top + shown);
}

Rect table_draw_beside(Frame *frame, Rect area) {
    const BoardScene *scene = &frame->scene->board;
    const Position *board = scene->analysis.board;
    const int labels =
        max_int(paint_width(C_("the marked move", "after")) + POINTER,
                notation_of(board)->pile != NULL
                    ? max_int(paint_width(notation_place(board, 0)) + NAME_MARGIN, NAMED_LABELS)
                    : 0);
    const int spare = area.height - min_int(count_rows(board, board->count), LEAST_ROWS);
    BitsLayout bits = bits_layout(scene, area.width - labels - LEAST_BOARD, spare);
    const bool alone = !bits_is_whole(&bits);
    if (alone) {
        bits = bits_layout(scene, area.width - labels, spare);
    }
    const int width = bits.width + labels;
    const Rect table = alone ? rect_centred(area, width, area.height)
                             : (Rect){area.x + area.width - width, area.y, width, area.height};
    bits.x = table.x + labels;
    draw_rows(frame, &bits, table);
    area.width = alone ? 0 : area.width - width;
    return area;
}
