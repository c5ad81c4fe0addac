/* A board with its disguise off: each real pile, and beside it the Nim heap that it plays as. */
#include "flow/unmasked.h"
#include "state/notation.h"
#include "ui/boards/heaps_layout.h"
#include "ui/boards/pile_line.h"
#include "ui/screens/draw.h"

enum { NARROW = 60, WIDE = 120, ARROW_WIDTH = 3, LEAST_LARGEST = 3, LARGEST_REAL = 4 };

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

/* The real piles get a third of the width, or half on a wide screen, and on a narrow one only their
 * sizes. */
static void measure(Margin *margin, Rect area) {
    const Position *board = margin->pile_line.scene->analysis.board;
    const Position *nim = margin->view.analysis.board;
    margin->narrow = area.width < NARROW;
    margin->name_width = (margin->narrow ? 5 : paint_width(notation_of(board)->pile) + 7) +
                         paint_width(digits(board->count)) +
                         paint_width(digits(margin->pile_line.largest));
    margin->worth_width = 2 * paint_width(digits(2 * position_largest(nim))) + 4;
    int size = area.width >= WIDE ? LARGEST_REAL : STONE_PEBBLE;
    const int room = margin->narrow ? 0 : area.width / (area.width >= WIDE ? 2 : 3);
    while (!pile_line_fit(&margin->pile_line, size, room) && size > STONE_DOT) {
        size--;
    }
}

static void draw_line(const Margin *margin, const HeapsLayout *heaps, size_t line) {
    const PileLine *pile_line = &margin->pile_line;
    const Position *board = pile_line->scene->analysis.board;
    const Unmasked *view = &margin->view;
    const size_t place = view->places[line];
    const int spare = stone_rows(heaps->stones.size) - pile_line_rows(pile_line);
    const int y = heaps_row(heaps, line) + stone_rows(heaps->stones.size) / 2;
    const bool counts = view->counts[line];
    const bool changes = line == view->changed;
    pile_line_draw_name(pile_line, place, (Rect){heaps->x, y, margin->name_width, 1},
                        margin->narrow);
    paint_right(heaps->x + margin->name_width - (margin->narrow ? 1 : 2), y,
                counts ? ROLE_STRONG : ROLE_FAINT, digits(board->piles[place]));
    pile_line_draw(pile_line, place, heaps->x + margin->name_width,
                   heaps_row(heaps, line) + (spare + 1) / 2 - (spare < 0 ? 1 : 0), !counts);
    const int x = heaps->stones_x - margin->worth_width;
    if (counts) {
        paint_text(x - 2, y, ROLE_FAINT, "=");
        paint_text(x, y,
                   (changes ? theme_seat(match_turn(pile_line->scene->match)) : ROLE_HINT) |
                       STYLE_BOLD,
                   changes ? phrase("%s→%s", digits(view->worths[0]), digits(view->worths[1]))
                           : digits(view->analysis.board->piles[line]));
    }
}

static void draw_margin(Margin *margin, const HeapsLayout *heaps) {
    const int room = margin->pile_line.width;
    while (margin->pile_line.size > STONE_DOT &&
           pile_line_rows(&margin->pile_line) >
               stone_rows(heaps->stones.size) + max_int(heaps->stones.gap - 1, 0)) {
        pile_line_fit(&margin->pile_line, margin->pile_line.size - 1, room);
    }
    for (size_t line = heaps->first; line < heaps->first + heaps->shown; line++) {
        draw_line(margin, heaps, line);
    }
    if (heaps->heading_rows > 0) {
        paint_right(heaps->stones_x - 1, heaps->block.y - 1, ROLE_HINT, "plays as");
    }
}

static void draw(Frame *frame, Rect area, Lining lining, bool has_pins) {
    const BoardScene *scene = &frame->scene->board;
    const bool idle = scene->question.ask == ASK_MOVE && !scene->question.aimed;
    Margin margin = {.pile_line = pile_line_of(frame, has_pins)};
    unmasked_init(&margin.view, scene, lining, idle ? NO_MOVE : board_mark(scene));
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
                         .margin = margin_width(&margin),
                         .most_size = max_int(margin.pile_line.size, STONE_PEBBLE)};
    heaps_paint(&heaps, area);
    frame->hides_mark = idle && scene->hint_step > 0;
    draw_margin(&margin, &heaps);
    motion_draw_leavers(&frame->motion);
    unmasked_finish(&margin.view);
}

void heaps_draw_unmasked(Frame *frame, Rect area) {
    draw(frame, area, LINES_DOWNWARD, false);
}

void alley_draw_unmasked(Frame *frame, Rect area) {
    draw(frame, area, LINES_UNLESS_EMPTY, true);
}

/* Stones that fall from place to place must fall down the screen. */
void staircase_draw_unmasked(Frame *frame, Rect area) {
    draw(frame, area, LINES_UPWARD, false);
}
