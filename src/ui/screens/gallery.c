/* The map of the rivals: their faces in rows or, on a small screen, a list of their names. */
#include "rivals/stars.h"
#include "ui/screens/draw.h"
#include "ui/widgets/face.h"

enum { COLUMNS = 5, MOST_SCALE = 2, DETAIL_ROWS = 2, MOST_GAP = 6 };

typedef struct {
    int scale;
    Rect cell; /* the size of a face with its name, and the gaps to the next */
    int rows;
} Grid;

/* With a scale of 0 if none fits. */
static Grid choose_grid(Rect area, size_t count) {
    const int rows = ((int)count + COLUMNS - 1) / COLUMNS;
    const int width = area.width / COLUMNS;
    const int height = (area.height - DETAIL_ROWS) / rows;
    const int scale = min_int(face_scale(MOST_SCALE),
                              min_int((width - 1) / FACE_WIDTH, (height - 1) / FACE_ROWS));
    return (Grid){scale,
                  {.width = min_int(width, FACE_WIDTH * scale + MOST_GAP),
                   .height = min_int(height, FACE_ROWS * scale + 3)},
                  rows};
}

static void draw_label(const ListScene *list, size_t index, Rect row) {
    const Item *item = &list->items[index];
    const bool selected = index == list->selected;
    const char *name = phrase(selected ? "❯%s " : " %s ", text_str(&item->label));
    const int width = paint_width(name) + 1 + paint_width(item->value.data);
    const Style unselected = index == list->next ? ROLE_STONE | STYLE_BOLD : ROLE_PLAIN;
    const Style style = selected ? ROLE_SEAT_ONE | STYLE_BOLD | STYLE_INVERSE : unselected;
    const int end = paint_text(rect_centred(row, width, 1).x, row.y, style, name);
    paint_text(end + 1, row.y, ROLE_HINT, item->value.data);
}

static void draw_rival(Frame *frame, size_t index, Rect cell, int scale) {
    const ListScene *list = &frame->scene->list;
    const int rows = FACE_ROWS * scale;
    face_draw(rival_at(list->items[index].id), index == list->selected ? MOOD_PLEASED : MOOD_CALM,
              rect_centred(cell, FACE_WIDTH * scale, 1).x, cell.y, scale);
    draw_label(list, index, (Rect){cell.x, cell.y + rows, cell.width, 1});
    cell.height = rows + 1;
    frame_add_hit(frame, (Hit){.area = cell, .kind = HIT_ITEM, .index = index});
}

/* In the cells that the last row leaves empty. */
static void draw_legend(const Scene *scene, Rect area) {
    for (Star star = 0; star < STAR_COUNT; star++) {
        const int x = paint_text(area.x, area.y + (int)star, ROLE_HINT, "★");
        paint_fit(x + 1, area.y + (int)star, area.width - 2, ROLE_FAINT,
                  stars_say_aim(rival_at(scene_selected(scene)->id), star));
    }
}

static Rect cell_at(const Grid *grid, Rect block, size_t index) {
    return (Rect){block.x + (int)index % COLUMNS * grid->cell.width,
                  block.y + (int)index / COLUMNS * grid->cell.height, grid->cell.width, 1};
}

void gallery_draw(Frame *frame, Rect area) {
    const Scene *scene = frame->scene;
    const Grid grid = choose_grid(area, scene->list.count);
    if (grid.scale == 0) {
        list_draw(frame, area);
        return;
    }
    Rect block =
        rect_centred(area, COLUMNS * grid.cell.width, grid.rows * grid.cell.height + DETAIL_ROWS);
    const Rect detail = rect_cut_bottom(&block, DETAIL_ROWS);
    frame->columns = COLUMNS;
    for (size_t i = 0; i < scene->list.count; i++) {
        draw_rival(frame, i, cell_at(&grid, block, i), grid.scale);
    }
    const Rect spare = cell_at(&grid, block, scene->list.count);
    draw_legend(scene,
                (Rect){spare.x + 2, spare.y + 1, block.x + block.width - spare.x - 2, STAR_COUNT});
    paint_centred(area.x, detail.y + 1, area.width, ROLE_PLAIN, scene_selected(scene)->about.data);
}
