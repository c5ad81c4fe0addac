#include "ui/boards/slate.h"

#include "app/board.h"
#include "coach/sentences.h"
#include "ui/boards/binary_table.h"
#include "ui/terminal/paint.h"
#include "ui/widgets/stone.h"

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

void slate_draw_with(Frame *frame, Rect area, void (*draw)(const Slate *slate)) {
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

Rect slate_put_up(const Slate *slate, int width, int height) {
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
