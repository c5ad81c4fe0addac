/* The sizes of one heap as a grid of cells, in which those that are thought lost are marked. */
#include <string.h>

#include "ui/screens/draw.h"
#include "ui/widgets/pixels.h"

enum { MOST_COLUMNS = 12, LARGE_FROM = 40 };

typedef struct {
    int width;
    int height;
    int scale; /* of its number */
} CellShape;

/* The smallest has no box, and so shows its mark as a letter. */
static const CellShape shapes[] = {{14, 5, 1}, {8, 3, 0}, {6, 3, 0}, {5, 1, 0}};

static void draw_boxed(Rect cell, int scale, uint64_t size, bool marked, bool selected) {
    const Role role = marked ? ROLE_HINT : ROLE_STRONG;
    paint_box(cell,
              selected ? ROLE_SEAT_ONE | STYLE_BOLD
              : marked ? ROLE_HINT
                       : ROLE_FAINT,
              selected);
    if (scale > 0) {
        const int width = pixels_text_size(strlen(digits(size)), scale).width;
        pixels_text(rect_centred(cell, width, 1).x, cell.y + 1, scale, role, digits(size));
    } else {
        paint_centred(cell.x, cell.y + 1, cell.width, role, digits(size));
    }
    paint_centred(cell.x, cell.y + cell.height - 1, cell.width,
                  ROLE_HINT | STYLE_BOLD | STYLE_INVERSE,
                  marked ? command_label(REQUEST_LOST) : "");
}

static void draw_bare(Rect cell, uint64_t size, bool marked, bool selected) {
    paint_text(cell.x, cell.y, ROLE_SEAT_ONE | STYLE_BOLD, selected ? "[   ]" : "");
    paint_text(cell.x + 1, cell.y, marked ? ROLE_HINT | STYLE_BOLD | STYLE_INVERSE : ROLE_PLAIN,
               phrase("%2s%s", digits(size), marked ? "L" : " "));
}

/* Rows are as even as can be, and no longer than can be taken in. */
static int count_columns(int count, Rect area, CellShape shape) {
    const int most = clamp_int(area.width / shape.width, 1, MOST_COLUMNS);
    const int rows = (count - 1) / most + 1;
    return (count - 1) / rows + 1;
}

static CellShape choose_shape(const Frame *frame, Rect area, int count) {
    const int height = min_int(area.height, frame->steady_rows);
    size_t at = frame->screen.height >= LARGE_FROM && !theme_is_ascii() ? 0 : 1;
    while (at + 1 < COUNT_OF(shapes) &&
           ((count - 1) / count_columns(count, area, shapes[at]) + 1) * shapes[at].height >
               height) {
        at++;
    }
    return shapes[at];
}

void size_cells_draw(Frame *frame, Rect area) {
    const BoardScene *scene = &frame->scene->board;
    const int count = (int)scene->analysis.board->piles[0];
    const CellShape shape = choose_shape(frame, area, count);
    const int columns = frame->columns = count_columns(count, area, shape);
    const int rows = (count - 1) / columns + 1;
    const int shown = clamp_int(area.height / shape.height, 1, rows);
    const int selected_row = ((int)scene->sizes.selected - 1) / columns;
    const int first = frame_scroll(frame, rows, shown, selected_row, selected_row);
    const Rect block = rect_centred(area, columns * shape.width, shown * shape.height);
    for (int i = first * columns; i < min_int(count, (first + shown) * columns); i++) {
        const uint64_t size = (uint64_t)i + 1;
        const Rect cell = {block.x + i % columns * shape.width,
                           block.y + (i / columns - first) * shape.height, shape.width,
                           shape.height};
        const bool marked = has_bit(scene->sizes.marked, i + 1);
        if (shape.height > 1) {
            draw_boxed(cell, shape.scale, size, marked, size == scene->sizes.selected);
        } else {
            draw_bare(cell, size, marked, size == scene->sizes.selected);
        }
        if (scene->question.ask == ASK_SIZES) {
            frame_add_hit(frame, (Hit){.area = cell, .kind = HIT_CELL, .index = (size_t)size});
        }
    }
    frame_draw_scrollbar(frame, (Rect){block.x + block.width, block.y, 1, block.height});
}
