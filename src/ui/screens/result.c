/* What stands in the board's place at the end of a game, or between two. */
#include <string.h>

#include "app/board.h"
#include "base/grammar.h"
#include "base/language.h"
#include "coach/sentences.h"
#include "ui/boards/binary_table.h"
#include "ui/screens/draw.h"
#include "ui/widgets/face.h"
#include "ui/widgets/pixels.h"

enum { CELLS_PER_SPARK = 24 };

void sparks_draw(const Frame *frame, Rect area, int x, int y) {
    static const Role colours[] = {ROLE_HINT, ROLE_GOOD, ROLE_STONE, ROLE_SEAT_TWO, ROLE_SEAT_ONE};
    static const char *const shapes[] = {"*", "•", "+", "·"};
    const int left = MOTION_WHOLE - motion_progress(&frame->motion);
    const int reach = MOTION_WHOLE - left * left / MOTION_WHOLE;
    const int count = area.width * area.height / CELLS_PER_SPARK;
    for (int i = 0; i < count; i++) {
        /* Steps by the plastic number's powers scatter evenly, and the same way every time. */
        const int to_x = area.x + i * 7549 % 10000 * area.width / 10000;
        const int to_y = area.y + (i * 5698 + 5000) % 10000 * area.height / 10000;
        paint_text(x + (to_x - x) * reach / MOTION_WHOLE, y + (to_y - y) * reach / MOTION_WHOLE,
                   colours[(size_t)i % COUNT_OF(colours)],
                   typeset(shapes[(size_t)i % COUNT_OF(shapes)]));
    }
}

/* A rival beside what it says. */

enum { GAP = 2, BUBBLE_CHROME = 4, LEAST_TEXT = 34, MOST_TEXT = 50, STANDING_ROWS = 3 };
enum { MOST_FACE_SCALE = 3, MARGIN_ROWS = 2 };

static const char *words_of_speaker(const BoardScene *board) {
    return board->speech.length > 0 ? board->speech.data : "...";
}

static int bubble_rows(const BoardScene *board, int width) {
    return paint_count_lines(width - BUBBLE_CHROME, words_of_speaker(board)) + 2;
}

/* Its tail points left, at the face. */
static void draw_bubble(const BoardScene *board, Rect box) {
    const char *words = words_of_speaker(board);
    box.width = min_int(box.width, paint_width(words) + BUBBLE_CHROME);
    paint_box(box, ROLE_SEAT_TWO, false);
    paint_text(box.x - 1, box.y + 1, ROLE_SEAT_TWO, "─┤");
    paint_wrapped((Rect){box.x + 2, box.y + 1, box.width - BUBBLE_CHROME, box.height - 2}, 0,
                  ROLE_PLAIN, words);
}

const char *portrait_in_a_line(const BoardScene *board) {
    return PARAGRAPH(face_in_a_line(board->mood), words_of_speaker(board));
}

static int stars_width(const StarRows *stars) {
    int width = 0;
    for (Star star = 0; star < STAR_COUNT; star++) {
        width = max_int(width, paint_width(stars->aims[star]));
    }
    /* TRANSLATORS: Beside a star that has just been earned. */
    return paint_width("★ ") + width + GAP + paint_width(_("New!"));
}

static void draw_stars(const StarRows *stars, Rect area) {
    for (Star star = 0; star < STAR_COUNT; star++) {
        const bool held = has_bit(stars->held, (int)star);
        const int y = area.y + (int)star;
        int x = paint_text(area.x, y, held ? ROLE_HINT | STYLE_BOLD : ROLE_FAINT, held ? "★" : "☆");
        x = paint_text(x + 1, y, held ? ROLE_PLAIN : ROLE_FAINT, stars->aims[star]);
        paint_text(x + GAP, y, ROLE_GOOD | STYLE_BOLD,
                   has_bit(stars->gained, (int)star) ? _("New!") : "");
    }
}

/* The stars, or else the score. */
static void draw_standing(const BoardScene *board, Rect area) {
    if (board->stars.aims[0] != NULL) {
        draw_stars(&board->stars, area);
        return;
    }
    for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
        const char *score = digits(match_score(board->match, seat));
        pixels_text(area.x, area.y, 1, theme_seat(seat), score);
        area.x += pixels_text_size(strlen(score), 1).width + GAP;
        area.x = paint_text(area.x, area.y + 1, ROLE_FAINT, seat == SEAT_ONE ? ":" : "") + GAP;
    }
}

static void draw_without_face(const BoardScene *board, Rect area) {
    const Match *match = board->match;
    if (board->stars.aims[0] != NULL) {
        draw_stars(&board->stars, rect_centred(rect_cut_bottom(&area, STANDING_ROWS),
                                               stars_width(&board->stars), STANDING_ROWS));
    } else {
        paint_centred(area.x, rect_cut_bottom(&area, 2).y, area.width, ROLE_STRONG,
                      PARAGRAPH(say_name(&match->seating, SEAT_ONE),
                                digits(match_score(match, SEAT_ONE)), ":",
                                digits(match_score(match, SEAT_TWO)),
                                say_name(&match->seating, SEAT_TWO)));
    }
    const int lines = paint_count_lines(area.width, portrait_in_a_line(board));
    if (lines <= area.height) {
        paint_wrapped(rect_centred(area, area.width, lines), 0, ROLE_SEAT_TWO,
                      portrait_in_a_line(board));
    }
}

static void draw_portrait(Frame *frame, Rect area) {
    const BoardScene *board = &frame->scene->board;
    const int fitting = (area.height - MARGIN_ROWS) / FACE_ROWS;
    int scale = face_scale(clamp_int(fitting, 1, MOST_FACE_SCALE));
    scale = min_int(scale, (area.width - GAP - LEAST_TEXT) / FACE_WIDTH);
    const int indent = FACE_WIDTH * scale + GAP;
    const int text_width = min_int(area.width - indent, MOST_TEXT);
    const int text_rows = bubble_rows(board, text_width) + STANDING_ROWS;
    if (scale < 1 || text_rows > area.height) {
        draw_without_face(board, area);
        return;
    }
    const int gap = text_rows < area.height ? 1 : 0;
    const Rect block =
        rect_centred(area, indent + text_width, max_int(FACE_ROWS * scale, text_rows + gap));
    if (match_winner(board->match) == SEAT_ONE) {
        sparks_draw(frame, area, block.x + indent, block.y + block.height / 2);
        paint_fill((Rect){block.x - 1, block.y, block.width + 2, block.height}, ROLE_PLAIN, " ");
    }
    face_draw(board_speaker(board), board->mood, block.x,
              rect_centred(block, 0, FACE_ROWS * scale).y, scale);
    Rect text = rect_centred((Rect){block.x + indent, block.y, text_width, block.height},
                             text_width, text_rows + gap);
    draw_bubble(board, rect_cut_top(&text, bubble_rows(board, text_width)));
    draw_standing(board, (Rect){text.x + 2, text.y + gap, text.width - 2, STANDING_ROWS});
}

/* The score in large digits. */

enum { MOST_SCORE_SCALE = 4, SIDE_GLYPHS = 4, NAME_ROWS = 2 };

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

static bool score_fits(Rect area, int scale) {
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
    int scale = MOST_SCORE_SCALE;
    while (scale > 1 && !score_fits(area, scale)) {
        scale--;
    }
    const Rect size = pixels_text_size(2 * SIDE_GLYPHS + 1, scale);
    const int above = score_fits(area, scale) ? crown_rows(scale) : 0;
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

/* The lamps going out, where there is room. It takes its rows off the top of `area`. */
static void draw_last_lamps(Frame *frame, Rect *area) {
    enum { LEAST_SCORE_ROWS = 5, SCORE_ROWS = 10 };
    const BoardScene *scene = &frame->scene->board;
    if (!match_has_lamps(scene->match) || area->height <= LEAST_SCORE_ROWS) {
        return;
    }
    Lighting lighting;
    lighting_init(&lighting, scene);
    if (move_exists(lighting.fatal)) {
        const int rows =
            clamp_int(area->height - SCORE_ROWS, 1, stone_most_size(frame->screen) + 1);
        lamp_row_draw(frame, &lighting, rect_cut_top(area, rows));
    }
    lighting_finish(&lighting);
}

void result_draw(Frame *frame, Rect area) {
    draw_last_lamps(frame, &area);
    (board_speaker(&frame->scene->board) != NULL ? draw_portrait : score_draw)(frame, area);
    motion_draw_leavers(&frame->motion);
}
