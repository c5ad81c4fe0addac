/* A rival beside what it says, in the board's place at the end of a game. */
#include <string.h>

#include "app/board.h"
#include "base/language.h"
#include "coach/sentences.h"
#include "ui/screens/draw.h"
#include "ui/terminal/paint.h"
#include "ui/widgets/face.h"
#include "ui/widgets/pixels.h"

enum { GAP = 2, BUBBLE_CHROME = 4, LEAST_TEXT = 34, MOST_TEXT = 50, STANDING_ROWS = 3 };
enum { MOST_SCALE = 3, MARGIN_ROWS = 2 };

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

void portrait_draw(Frame *frame, Rect area) {
    const BoardScene *board = &frame->scene->board;
    const int fitting = (area.height - MARGIN_ROWS) / FACE_ROWS;
    int scale = face_scale(clamp_int(fitting, 1, MOST_SCALE));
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
