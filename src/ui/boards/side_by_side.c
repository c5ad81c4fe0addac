/* A board with its disguise off: each real pile, beside the pretend heap that it is worth. */
#include "app/board.h"
#include "base/language.h"
#include "ui/boards/heaps_layout.h"
#include "ui/boards/pile_line.h"
#include "ui/boards/styles.h"

enum { WIDE = 120, ARROW_WIDTH = 3, LEAST_LARGEST = 3 };

typedef struct {
    PileLine pile_line;
    Unmasked view;
    bool narrow;
    int name_width; /* with the pile's size */
    int worth_width;
} Margin;

static int margin_width(const Margin *margin) {
    return margin->name_width + margin->pile_line.width + ARROW_WIDTH + margin->worth_width;
}

static void measure(Margin *margin, Rect area) {
    margin->narrow = pile_names_are_short(area);
    margin->name_width = pile_line_name_width(&margin->pile_line, margin->narrow);
    margin->worth_width = 2 * paint_width(digits(position_largest(margin->view.analysis.board))) +
                          (margin->narrow ? 2 : 4);
}

static void draw_line(const Margin *margin, const HeapsLayout *heaps, size_t line) {
    const PileLine *pile_line = &margin->pile_line;
    const Unmasked *view = &margin->view;
    const size_t place = view->places[line];
    const int y = heaps_row(heaps, line) + heaps->stones.size / 2;
    const bool counts = view->counts[line];
    const bool changes = line == view->changed;
    pile_line_draw_name(pile_line, place, (Rect){heaps->x, y, margin->name_width, 1},
                        margin->narrow);
    pile_line_draw(pile_line, place, heaps->x + margin->name_width,
                   y - pile_line_rows(pile_line) / 2, !counts);
    const int x = heaps->stones_x - margin->worth_width;
    if (counts) {
        paint_text(x, y, (changes ? theme_mover(pile_line->scene) : ROLE_HINT) | STYLE_BOLD,
                   changes ? phrase("%s→%s", digits(view->worths[0]), digits(view->worths[1]))
                           : digits(view->analysis.board->piles[line]));
    }
}

static void draw_margin(Margin *margin, const HeapsLayout *heaps) {
    margin->pile_line.has_row_below = heaps->pitch > 1;
    for (size_t line = heaps->first; line < heaps->first + heaps->shown; line++) {
        draw_line(margin, heaps, line);
    }
    if (heaps->heading_rows > 0) {
        paint_text(heaps->stones_x - margin->worth_width - 2, heaps->block.y - 1, ROLE_HINT,
                   C_("heading", "worth"));
    }
}

static void draw(Frame *frame, Rect area, Lining lining, StoneKind kind) {
    const BoardScene *scene = &frame->scene->board;
    Margin margin = {.pile_line = pile_line_for_hints(frame, kind, area)};
    unmasked_init(&margin.view, scene, lining, board_tried_move(scene));
    measure(&margin, area);
    BoardScene nim = *scene;
    nim.stage = STAGE_TASK;
    nim.match = &margin.view.match;
    nim.analysis = margin.view.analysis;
    nim.question.ask = ASK_NOTHING;
    nim.question.shows_move = true;
    nim.question.shown = margin.view.cut;
    nim.emphasis.picture = scene->emphasis.unmasks ? scene->emphasis.picture : PICTURE_STONES;
    HeapsLayout heaps = {.frame = frame,
                         .scene = &nim,
                         .stones.largest = LEAST_LARGEST,
                         .is_pretend = true,
                         .margin = margin_width(&margin),
                         .least_pitch = pile_line_rows(&margin.pile_line) +
                                        (kind == KIND_STONE && margin.pile_line.size > STONE_DOT),
                         .most_size = area.width >= WIDE && margin.pile_line.size >= STONE_BALL &&
                                              !theme_is_ascii()
                                          ? STONE_BALL
                                          : STONE_DOT};
    heaps_paint(&heaps, area);
    frame->hides_mark = board_is_idle(scene) && scene->hint_step > 0;
    draw_margin(&margin, &heaps);
    motion_draw_leavers(&frame->motion);
    heaps_finish(&heaps);
    unmasked_finish(&margin.view);
}

void heaps_draw_unmasked(Frame *frame, Rect area) {
    draw(frame, area, LINES_FOR_ALL, KIND_STONE);
}

void heaps_draw_split_unmasked(Frame *frame, Rect area) {
    draw(frame, area,
         frame->scene->board.stage == STAGE_EXPLORE ? LINES_FOR_ALL : LINES_UNLESS_EMPTY,
         KIND_STONE);
}

void alley_draw_unmasked(Frame *frame, Rect area) {
    draw(frame, area, LINES_UNLESS_EMPTY, KIND_PIN);
}
