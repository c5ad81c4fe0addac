/* What stands in for the board when there is none: the score. */
#include <string.h>

#include "app/board.h"
#include "coach/sentences.h"
#include "ui/screens/draw.h"
#include "ui/terminal/paint.h"
#include "ui/widgets/pixels.h"

enum { MOST_SCALE = 4, SIDE_GLYPHS = 4, NAME_ROWS = 2 };

static void draw_side(const Match *match, Seat seat, Rect side, int scale, bool crowned) {
    const char *score = digits(match_score(match, seat));
    const Rect size = pixels_text_size(strlen(score), scale);
    const Role role = theme_seat(seat);
    if (crowned) {
        const int crown_scale = (scale + 1) / 2;
        const Rect crown = pixels_text_size(2, crown_scale);
        pixels_crown(rect_centred(side, crown.width, 1).x, side.y - crown.height, crown_scale,
                     ROLE_HINT);
    }
    pixels_text(rect_centred(side, size.width, 1).x, side.y, scale, role, score);
}

/* Under its side's score. A long one reaches out towards the edge of the area. */
static void draw_name(const Match *match, Seat seat, Rect side, Rect area) {
    const char *name = say_name(&match->seating, seat);
    const int room = seat == SEAT_ONE ? side.x + side.width - area.x : area.x + area.width - side.x;
    const int width = clamp_int(paint_width(name), side.width, room);
    paint_centred(seat == SEAT_ONE ? side.x + side.width - width : side.x, side.y, width,
                  theme_seat(seat) | STYLE_BOLD, name);
}

static int crown_rows(int scale) {
    return pixels_text_size(2, (scale + 1) / 2).height;
}

static bool fits(Rect area, int scale) {
    const Rect size = pixels_text_size(2 * SIDE_GLYPHS + 1, scale);
    return size.width <= area.width && size.height + NAME_ROWS + crown_rows(scale) <= area.height;
}

/* Of a game just ended or, on the scoreboard, of the whole match. SEAT_COUNT if there is none. */
static Seat find_winner(const BoardScene *scene) {
    const Match *match = scene->match;
    if (scene->stage == STAGE_RESULT) {
        return match_winner(match);
    }
    return match_is_decided(match) ? match_leader(match) : SEAT_COUNT;
}

void score_draw(Frame *frame, Rect area) {
    const Match *match = frame->scene->board.match;
    int scale = MOST_SCALE;
    while (scale > 1 && !fits(area, scale)) {
        scale--;
    }
    const Rect size = pixels_text_size(2 * SIDE_GLYPHS + 1, scale);
    const int above = fits(area, scale) ? crown_rows(scale) : 0;
    const Rect block = rect_centred(area, size.width, above + size.height + NAME_ROWS);
    const int side = pixels_text_size(SIDE_GLYPHS, scale).width;
    const int y = block.y + above;
    const Seat winner = find_winner(&frame->scene->board);
    if (winner != SEAT_COUNT && !match_is_computer(match, winner)) {
        sparks_draw(frame, area, block.x + (winner == SEAT_ONE ? side / 2 : block.width - side / 2),
                    block.y);
        paint_fill(block, ROLE_PLAIN, " ");
    }
    draw_side(match, SEAT_ONE, (Rect){block.x, y, side, 1}, scale, above > 0 && winner == SEAT_ONE);
    pixels_text(block.x + side + scale, y, scale, ROLE_FAINT, ":");
    draw_side(match, SEAT_TWO, (Rect){block.x + block.width - side, y, side, 1}, scale,
              above > 0 && winner == SEAT_TWO);
    for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
        const int x = seat == SEAT_ONE ? block.x : block.x + block.width - side;
        draw_name(match, seat, (Rect){x, y + size.height + 1, side, 1}, area);
    }
}

void result_draw(Frame *frame, Rect area) {
    (board_speaker(&frame->scene->board) != NULL ? portrait_draw : score_draw)(frame, area);
    motion_draw_leavers(&frame->motion);
}
