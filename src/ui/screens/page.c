/* The help page. */
#include "ui/screens/draw.h"
#include "ui/terminal/paint.h"

enum { PAGE_WIDTH = 96, KEY_COLUMN = 38, KEY_WIDTH = 13, SPACED = 44 };

static int row_pitch(const Frame *frame) {
    return frame->screen.height >= SPACED ? 2 : 1;
}

static size_t count_run(const Scene *scene, size_t from, ItemKind kind) {
    size_t end = from;
    while (end < scene->list.count && scene->list.items[end].kind == kind) {
        end++;
    }
    return end - from;
}

static int key_width(const ListScene *list) {
    int width = KEY_WIDTH;
    for (const Item *item = list->items; item < list->items + list->count; item++) {
        width =
            max_int(width, item->kind == ITEM_KEY ? paint_width(text_str(&item->label)) + 1 : 0);
    }
    return width;
}

static void paint_key(Frame *frame, Rect cell, size_t index) {
    const int keys = key_width(&frame->scene->list);
    const Item *item = &frame->scene->list.items[index];
    const Style inverse = index == frame->scene->list.selected ? STYLE_INVERSE : 0U;
    if (inverse != 0) {
        paint_text(cell.x - 1, cell.y, ROLE_STONE | STYLE_BOLD, "❯");
        paint_fill((Rect){cell.x, cell.y, cell.width - 1, 1}, ROLE_STONE | inverse, " ");
    }
    paint_text(cell.x, cell.y, ROLE_STONE | STYLE_BOLD | inverse, item->label.data);
    paint_fit(cell.x + keys, cell.y, cell.width - keys,
              inverse != 0 ? ROLE_STONE | inverse : ROLE_PLAIN, item->value.data);
    if (item->key != 0) {
        frame_add_hit(frame,
                      (Hit){.area = cell, .kind = HIT_HELP_KEY, .key = item->key, .index = index});
    }
}

static int key_column(const ListScene *list) {
    int help = 0;
    for (const Item *item = list->items; item < list->items + list->count; item++) {
        help = max_int(help, item->kind == ITEM_KEY ? paint_width(text_str(&item->value)) : 0);
    }
    return max_int(key_width(list) + help + 1, KEY_COLUMN);
}

static void note_stop(Frame *frame, HelpStop stop, Span *selected) {
    if (stop.index < frame->scene->list.selected) {
        frame->previous = stop;
    } else if (stop.index == frame->scene->list.selected) {
        *selected = (Span){stop.row, stop.row};
    } else if (frame->next.index == 0) {
        frame->next = stop;
    }
}

/* The run of keys from `first` on, in two columns where they fit. */
static int paint_keys(Frame *frame, Rect area, HelpStop first, Span *selected) {
    const int count = (int)count_run(frame->scene, first.index, ITEM_KEY);
    const int columns = area.width >= 2 * key_column(&frame->scene->list) ? 2 : 1;
    const int rows = (count + columns - 1) / columns;
    const int width = area.width / columns;
    const int pitch = row_pitch(frame);
    for (int i = 0; i < count; i++) {
        const size_t index = first.index + (size_t)i;
        const int row = i % rows * pitch;
        paint_key(frame, (Rect){area.x + i / rows * width, area.y + row, width, pitch}, index);
        if (frame->scene->list.items[index].key != 0) {
            note_stop(frame, (HelpStop){index, first.row + row}, selected);
        }
    }
    return rows * pitch;
}

static int paint_item(Frame *frame, Rect area, const Item *item) {
    area.height = INT16_MAX;
    return item->kind == ITEM_HEADING
               ? paint_wrapped(area, 0, ROLE_STRONG, item->label.data)
               : paint_wrapped(area, 0, ROLE_PLAIN, item->label.data) + row_pitch(frame) - 1;
}

static int paint_page(Frame *frame, Rect area, Span *selected) {
    const Scene *scene = frame->scene;
    const int top = area.y;
    for (size_t i = 0; i < scene->list.count;) {
        const Item *item = &scene->list.items[i];
        const size_t keys = count_run(scene, i, ITEM_KEY);
        area.y += item->kind == ITEM_HEADING && i > 0 ? 1 : 0;
        area.y += keys > 0 ? paint_keys(frame, area, (HelpStop){i, area.y - top}, selected)
                           : paint_item(frame, area, item);
        i += keys > 0 ? keys : 1;
    }
    return area.y - top;
}

void page_draw(Frame *frame, Rect area) {
    frame_draw_scrolling(frame, rect_centred(area, PAGE_WIDTH, area.height), paint_page);
}
