/* A board of pins: a line for each row that still stands, each in the middle like a bowler's. */
#include <stdlib.h>

#include "app/board.h"
#include "base/language.h"
#include "base/memory.h"
#include "coach/picture.h"
#include "ui/boards/pile_line.h"
#include "ui/boards/styles.h"

typedef struct {
    PileLine pile_line;
    size_t *places;
    size_t *twins; /* NULL outside the picture of a mirror */
    int count;
    int label_width;
    int gap; /* between lines */
    bool narrow;
} Alley;

static void list_rows(Alley *alley) {
    const BoardScene *scene = alley->pile_line.scene;
    const Position *board = scene->analysis.board;
    alley->places = memory_new(board->count, sizeof(size_t));
    for (size_t i = 0; i < board->count; i++) {
        if (board->piles[i] > 0 || scene->stage == STAGE_EXPLORE) {
            alley->places[alley->count++] = i;
        }
    }
    alley->count = max_int(alley->count, 1); /* a cleared board shows its first row */
    alley->twins = scene->emphasis.picture == PICTURE_MIRROR ? figure_find_mirrors(board) : NULL;
}

static void choose_size(Alley *alley, Rect area) {
    PileLine *line = &alley->pile_line;
    const int lines = max_int(alley->count, (int)line->scene->match->history.start.count + 1);
    pile_line_fit(line, line->size, area.width - alley->label_width - 1);
    alley->gap = lines * (pile_line_rows(line) + 1) <= area.height ? 1 : 0;
    line->has_row_below = pile_line_rows(line) + alley->gap > 1;
}

static void draw_twin(const Alley *alley, size_t place, Rect label) {
    const size_t twin = alley->twins[place];
    const Question *question = &alley->pile_line.scene->question;
    if (twin == NO_INDEX && (question->aimed || question->shows_move)) {
        return; /* the marked move may be about to give it one */
    }
    paint_fit(label.x + 2, label.y + 1, label.width - 3, twin != NO_INDEX ? ROLE_FAINT : ROLE_HINT,
              twin != NO_INDEX ? phrase(alley->narrow ? "=#%zu" : _("like row %zu"), twin + 1)
              : alley->narrow  ? ""
                               : _("no twin"));
}

static void draw_row(const Alley *alley, size_t place, Rect line) {
    const PileLine *pile_line = &alley->pile_line;
    const uint64_t pins = pile_line->scene->analysis.board->piles[place];
    const Rect label = {line.x, line.y + (line.height - 1) / 2, alley->label_width, 1};
    pile_line_draw_name(pile_line, place, label, alley->narrow);
    pile_line_draw(pile_line, place, line.x + alley->label_width, line.y,
                   alley->twins != NULL && alley->twins[place] != NO_INDEX);
    if (alley->twins != NULL && pins > 0 && pile_line->has_row_below &&
        pile_line->scene->stage != STAGE_EXPLORE) {
        draw_twin(alley, place, label);
    }
}

void alley_draw(Frame *frame, Rect area) {
    Alley alley = {pile_line_for_hints(frame, KIND_PIN, area),
                   .narrow = pile_names_are_short(area)};
    const BoardScene *scene = alley.pile_line.scene;
    list_rows(&alley);
    area.height = min_int(area.height, frame->steady_rows);
    alley.label_width = pile_line_name_width(&alley.pile_line, alley.narrow) + 1;
    choose_size(&alley, area);
    const int rows = pile_line_rows(&alley.pile_line);
    const int pitch = rows + alley.gap;
    const int shown = clamp_int((area.height + alley.gap) / pitch, 1, max_int(alley.count, 1));
    int focus = 0;
    while (focus + 1 < alley.count && alley.places[focus] < board_focus(scene)) {
        focus++;
    }
    const int first = frame_scroll(frame, alley.count, shown, focus, focus);
    const Rect block =
        rect_centred(area, alley.label_width + alley.pile_line.width, shown * pitch - alley.gap);
    for (int line = first; line < min_int(first + shown, alley.count); line++) {
        draw_row(&alley, alley.places[line],
                 (Rect){block.x, block.y + (line - first) * pitch, block.width, rows});
    }
    motion_draw_leavers(&frame->motion);
    frame_draw_scrollbar(frame, (Rect){block.x + block.width + 1, block.y, 1, block.height});
    free(alley.places);
    free(alley.twins);
}
