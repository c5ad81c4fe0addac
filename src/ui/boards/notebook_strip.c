/* The notebook as a strip of cells over the board, one for each size. */
#include "base/language.h"
#include "base/phrase.h"
#include "base/typeset.h"
#include "coach/sentences.h"
#include "ui/screens/draw.h"

enum { CELLS = NOTEBOOK_SIZES + 1, LEAST_PITCH = 3, MOST_PITCH = 5, LABEL_WIDTH = 8, GAP = 2 };

typedef struct {
    Frame *frame;
    const BoardScene *scene;
    uint64_t present; /* a bit for each size that is on the board */
    uint64_t left;    /* and for each that the marked move, or any from the selected size, leaves */
} Strip;

static uint64_t sizes_left_by(const Position *board, Move move) {
    const Edit edit = position_edit(board, move);
    return bit_value((int)edit.after[0]) | bit_value((int)edit.after[edit.after_count - 1]);
}

static void find_sizes(Strip *strip) {
    const BoardScene *scene = strip->scene;
    const Position *board = scene->analysis.board;
    for (size_t i = 0; i < board->count; i++) {
        strip->present |= board->piles[i] > 0 ? bit_value((int)board->piles[i]) : 0;
    }
    for (Move move = NO_MOVE;
         scene->stage == STAGE_NOTEBOOK && move_exists(move = position_next_move(board, move));) {
        strip->left |= sizes_left_by(board, move);
    }
    if (position_allows(board, board_mark(scene))) {
        strip->left = sizes_left_by(board, board_mark(scene));
    }
}

static void draw_cell(const Strip *strip, Rect cell, uint64_t size) {
    const Notebook *notebook = strip->scene->notebook;
    const char *sign = notebook_sign(notebook, size);
    const bool is_lost = notebook_note(notebook, size) == NOTE_LOST;
    const Style name = has_bit(strip->left, (int)size) ? ROLE_SEAT_ONE | STYLE_BOLD | STYLE_INVERSE
                       : has_bit(strip->present, (int)size)
                           ? ROLE_STONE | STYLE_BOLD | STYLE_INVERSE
                       : size > notebook_needed(notebook) ? ROLE_FAINT
                                                          : ROLE_PLAIN;
    const int middle = cell.x + cell.width / 2;
    paint_right(middle + 1, cell.y, name, digits(size));
    const int y = cell.y + 1;
    if (*sign == '\0') {
        paint_text(middle, y, ROLE_FAINT, typeset("·"));
    } else {
        paint_text(middle - paint_width(sign) / 2, y, is_lost ? ROLE_HINT : ROLE_STRONG, sign);
    }
    if (strip->scene->stage == STAGE_NOTEBOOK && size == notebook->cell) {
        paint_text(cell.x, y, ROLE_STONE | STYLE_BOLD, "[");
        paint_text(cell.x + cell.width - 1, y, ROLE_STONE | STYLE_BOLD, "]");
    }
    if (size > 0) {
        frame_add_hit(strip->frame,
                      (Hit){cell, strip->scene->stage == STAGE_PLAY ? HIT_KEY : HIT_GO_TO,
                            .key = command_of(REQUEST_NOTEBOOK).keys[0], .index = (size_t)size});
    }
}

/* Where not all fit, those in view end just after the size that is being looked at. */
static int first_in_view(const BoardScene *scene, int shown) {
    const Position *board = scene->analysis.board;
    const uint64_t size = board->piles[min_size(board_focus(scene), board->count - 1)];
    return clamp_int((int)size + 2 - shown, 0, CELLS - shown);
}

void notebook_strip_draw(Frame *frame, Rect *area) {
    const int pitch = area->width >= LABEL_WIDTH + CELLS * MOST_PITCH ? MOST_PITCH : LEAST_PITCH;
    Strip strip = {.frame = frame, .scene = &frame->scene->board};
    find_sizes(&strip);
    const int shown = min_int(area->width / pitch, CELLS);
    const int words =
        max_int(paint_width(C_("notebook", "size")), paint_width(C_("notebook", "note"))) + GAP;
    const int label = area->width >= words + CELLS * pitch ? words : 0;
    const int rows = 2;
    const Rect block = rect_centred(rect_cut_top(area, rows), label + shown * pitch, rows);
    if (label > 0) {
        paint_text(block.x, block.y, ROLE_FAINT, C_("notebook", "size"));
        paint_text(block.x, block.y + 1, ROLE_FAINT, C_("notebook", "note"));
    }
    const int first = first_in_view(strip.scene, shown);
    for (int i = 0; i < shown; i++) {
        draw_cell(&strip, (Rect){block.x + label + i * pitch, block.y, pitch, rows},
                  (uint64_t)first + (uint64_t)i);
    }
    rect_cut_top(area, frame_is_roomy(frame) ? 1 : 0);
}
