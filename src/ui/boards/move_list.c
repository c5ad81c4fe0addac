/* Each move from one pile on a line of its own: what it takes, what it leaves, and its worth. */
#include <string.h>

#include "base/language.h"
#include "coach/reach.h"
#include "ui/boards/pile_line.h"
#include "ui/boards/styles.h"
#include "ui/screens/draw.h"

enum { GAP = 3, HEADING_ROWS = 1, BUTTON_ROWS = 1 };

typedef struct {
    PileLine line;
    Reach reach;
    SayWorth say_own;
    int parts_width;
    int worth_width;
    int pitch;
    int columns; /* several, with no stones, where one would not fit */
} Listing;

static const char *say_worth(const Listing *list, const Reached *reached, Style *style) {
    return list->say_own != NULL ? list->say_own(list->line.frame->scene, reached, style)
                                 : reach_say_worth(reached);
}

/* The worths have their room before they are shown, so that nothing moves when they are. */
static void measure(Listing *list, Rect area) {
    for (size_t i = 0; i < list->reach.count; i++) {
        list->parts_width =
            max_int(list->parts_width, paint_width(reach_say_parts(&list->reach.items[i])) + GAP);
        list->worth_width = max_int(
            list->worth_width, paint_width(say_worth(list, &list->reach.items[i], &(Style){0})));
    }
    const int count = (int)list->reach.count;
    const int room = area.width - list->parts_width - list->worth_width - GAP;
    const int rows =
        min_int(area.height, list->line.frame->steady_rows - BUTTON_ROWS) - HEADING_ROWS;
    int size = stone_most_size(list->line.frame->screen);
    if (list->say_own != NULL) { /* so that stones keep their size from pile to pile */
        size = size > STONE_BALL ? STONE_PEBBLE : STONE_DOT;
    }
    while (
        (!pile_line_fit(&list->line, size, room) || count * pile_line_rows(&list->line) > rows) &&
        size > STONE_DOT) {
        size--;
    }
    const int tall = pile_line_rows(&list->line);
    list->pitch = count * (tall + 1) <= rows ? tall + 1 : tall;
    const int text = list->parts_width + list->worth_width + GAP;
    list->columns = clamp_int((count - 1) / max_int(area.height - HEADING_ROWS, 1) + 1, 1,
                              (area.width + GAP) / text);
    list->line.pitch = list->columns == 1 ? list->line.pitch : 0;
    list->line.width = list->line.pitch > 0 ? list->line.width + GAP : 0;
}

static void draw_move(const Listing *list, const Reached *reached, int x, int y) {
    const PileLine *line = &list->line;
    const uint64_t pile = line->scene->analysis.board->piles[0];
    const Cut cut = edit_cut(&(Edit){1, {reached->change}}, 0);
    const uint64_t first = line->kind == KIND_PIN || cut.kept > 0 ? cut.kept : pile - cut.count;
    for (uint64_t i = 0; line->pitch > 0 && i < pile; i++) {
        const bool taken = i >= first && i - first < cut.count;
        stone_draw((Stone){x + (int)i * line->pitch, y, line->size,
                           taken ? ROLE_SEAT_ONE : ROLE_STONE, taken ? STONE_HOLLOW : STONE_SOLID,
                           line->kind, (int)i + 1});
    }
    if (line->pitch > 0 && reached->change.parts > 1 && cut.count == 0) {
        paint_fill((Rect){x + (int)first * line->pitch - 1, y, 1, pile_line_rows(line)},
                   ROLE_SEAT_ONE, "│");
    }
    y += pile_line_rows(line) / 2;
    const bool is_shown =
        line->edit.count > 0 && memcmp(line->edit.changes[0].after, reached->change.after,
                                       sizeof reached->change.after) == 0;
    paint_text(x + line->width, y, is_shown ? ROLE_SEAT_ONE | STYLE_INVERSE : ROLE_PLAIN,
               reach_say_parts(reached));
    Style style = ROLE_HINT | STYLE_BOLD;
    const char *worth = line->scene->emphasis.outcomes ? say_worth(list, reached, &style) : "";
    paint_text(x + line->width + list->parts_width, y, style, worth);
}

void move_list_draw(Frame *frame, Rect area, SayWorth say_own) {
    if (area.height <= HEADING_ROWS) {
        return;
    }
    Listing list = {.line = pile_line_of(frame, style_of(&frame->scene->board)->kind),
                    .say_own = say_own};
    reach_init(&list.reach, &list.line.scene->analysis);
    const int count = (int)list.reach.count;
    if (count == 0) {
        paint_centred(area.x, area.y + area.height / 2, area.width, ROLE_PLAIN,
                      phrase(_("There is no move from %s."), digits(list.line.largest)));
        return;
    }
    measure(&list, area);
    const int rows = (count - 1) / list.columns + 1;
    const int shown = clamp_int((area.height - HEADING_ROWS) / list.pitch, 1, rows);
    const int first = frame_scroll(frame, rows, shown, -1, -1);
    const int column = list.line.width + list.parts_width + list.worth_width + GAP;
    Rect block = rect_centred(area, list.columns * column - GAP, HEADING_ROWS + shown * list.pitch);
    paint_text(block.x, rect_cut_top(&block, HEADING_ROWS).y, ROLE_FAINT,
               phrase(_("The moves from %s:"), digits(list.line.largest)));
    for (int i = 0; i < count; i++) {
        const int row = i % rows - first;
        if (row >= 0 && row < shown) {
            draw_move(&list, &list.reach.items[i], block.x + i / rows * column,
                      block.y + row * list.pitch);
        }
    }
    frame_draw_scrollbar(frame, (Rect){block.x + block.width, block.y, 1, block.height});
    reach_finish(&list.reach);
}
