/* The notebook as a strip of cells over the board, one for each size. */
#include "base/language.h"
#include "base/phrase.h"
#include "base/typeset.h"
#include "coach/sentences.h"
#include "ui/screens/draw.h"
#include "ui/widgets/lettering.h"

enum {
    CELLS = NOTEBOOK_SIZES + 1,
    SMALL_PITCH = 3,
    LARGE_PITCH = 8,
    LABEL_WIDTH = 6,
    GAP = 2,
    LARGE_FROM = 40
};

typedef struct {
    Frame *frame;
    const BoardScene *scene;
    int scale;
    int pitch;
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
    const Rect note = {cell.x, cell.y + 1, cell.width, cell.height - 1};
    const Role role = is_lost ? ROLE_HINT : ROLE_STRONG;
    if (*sign == '\0') {
        paint_text(middle, note.y + note.height / 2, ROLE_FAINT, typeset("·"));
    } else {
        const int width = lettering_width(strip->scale, sign);
        lettering_paint((Rect){middle - width / 2, note.y, width, 1}, strip->scale, role, sign);
    }
    if (strip->scene->stage == STAGE_NOTEBOOK && size == notebook->cell) {
        paint_fill((Rect){note.x, note.y, 1, note.height}, ROLE_STONE | STYLE_BOLD,
                   strip->scale > 0 ? "┃" : "[");
        paint_fill((Rect){note.x + note.width - 1, note.y, 1, note.height}, ROLE_STONE | STYLE_BOLD,
                   strip->scale > 0 ? "┃" : "]");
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
    const bool large = area->width >= LABEL_WIDTH + CELLS * LARGE_PITCH &&
                       frame->screen.height >= LARGE_FROM && lettering_scale(frame->screen) > 0;
    Strip strip = {frame, &frame->scene->board, large ? 1 : 0,
                   .pitch = large ? LARGE_PITCH : SMALL_PITCH};
    find_sizes(&strip);
    const int shown = min_int(area->width / strip.pitch, CELLS);
    const int words =
        max_int(paint_width(C_("notebook", "size")), paint_width(C_("notebook", "note"))) + GAP;
    const int label = area->width >= words + CELLS * strip.pitch ? words : 0;
    const int rows = 1 + (large ? lettering_height(1) : 1);
    rect_cut_top(area, large ? 1 : 0);
    const Rect block = rect_centred(rect_cut_top(area, rows), label + shown * strip.pitch, rows);
    if (label > 0) {
        paint_text(block.x, block.y, ROLE_FAINT, C_("notebook", "size"));
        paint_text(block.x, block.y + rows / 2, ROLE_FAINT, C_("notebook", "note"));
    }
    const int first = first_in_view(strip.scene, shown);
    for (int i = 0; i < shown; i++) {
        draw_cell(&strip, (Rect){block.x + label + i * strip.pitch, block.y, strip.pitch, rows},
                  (uint64_t)first + (uint64_t)i);
    }
    rect_cut_top(area, frame_is_roomy(frame) ? 1 : 0);
}
