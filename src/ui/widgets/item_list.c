/* Lists: lessons, past games, and the entries of the menu. */
#include "ui/screens/draw.h"

enum { POINTER = 2, NUMBER = 4, TICK = 2, GAP = 3, DETAIL_WIDTH = 100, TALL = 36, FEW = 12 };

static int lead_width(const Scene *scene) {
    return POINTER + (scene->list.numbered ? NUMBER + TICK : 0);
}

static int widest(const Scene *scene, bool values) {
    int width = 0;
    for (size_t i = 0; i < scene->list.count; i++) {
        const Item *item = &scene->list.items[i];
        width = max_int(width, paint_width(text_str(values ? &item->value : &item->label)));
    }
    return width;
}

int list_label_width(const Scene *scene) {
    return lead_width(scene) + widest(scene, false) + 1;
}

int list_width(const Scene *scene) {
    return list_label_width(scene) + GAP + widest(scene, true);
}

static int row_pitch(const Frame *frame) {
    return frame->screen.height >= TALL && frame->scene->list.count <= FEW ? 2 : 1;
}

int list_height(const Frame *frame) {
    return ((int)frame->scene->list.count - 1) * row_pitch(frame) + 1;
}

static void paint_entry(Frame *frame, Rect row, size_t index, int label_width, bool values) {
    const Scene *scene = frame->scene;
    const Item *item = &scene->list.items[index];
    const bool selected = index == scene->list.selected;
    const Style plain = item->problem.length > 0 ? ROLE_BAD : ROLE_PLAIN;
    const Style style = selected ? ROLE_SEAT_ONE | STYLE_BOLD : plain;
    const int x = row.x + lead_width(scene);
    paint_text(row.x, row.y, style, selected ? "❯" : "");
    if (scene->list.numbered) {
        paint_text(row.x + POINTER, row.y, ROLE_GOOD | STYLE_BOLD, item->done ? "✓" : "");
        paint_right(x - 2, row.y, selected ? style : ROLE_FAINT, digits(index + 1));
    }
    paint_fit(x, row.y, row.x + row.width - x, style, text_str(&item->label));
    if (values) {
        const int value_x = x + label_width + GAP;
        paint_fit(value_x, row.y, row.x + row.width - value_x, selected ? ROLE_PLAIN : ROLE_FAINT,
                  text_str(&item->value));
    }
    frame_add_hit(frame, (Hit){.area = row, .kind = HIT_ITEM, .index = index});
}

static bool shows_values(const Scene *scene, int width) {
    return list_width(scene) - 1 <= width;
}

int list_paint(Frame *frame, Rect area, Span *selected) {
    const Scene *scene = frame->scene;
    const int pitch = row_pitch(frame);
    const int label_width = widest(scene, false);
    const bool values = shows_values(scene, area.width);
    for (size_t i = 0; i < scene->list.count; i++) {
        const Rect row = {area.x, area.y + (int)i * pitch, area.width, 1};
        if (paint_is_visible(row.y)) {
            paint_entry(frame, row, i, label_width, values);
        }
    }
    selected->first = selected->last = (int)scene->list.selected * pitch;
    return list_height(frame);
}

/* More about the selected entry, including its value if the rows had no room for that. */
static void draw_detail(const Frame *frame, Rect *area) {
    const Scene *scene = frame->scene;
    const Item *item = &scene->list.items[scene->list.selected];
    const bool values = shows_values(scene, area->width - 1);
    if (values && item->about.length == 0 && item->problem.length == 0 && scene->list.numbered) {
        return;
    }
    const char *parts[] = {values ? "" : text_str(&item->value), text_str(&item->about)};
    const char *detail = item->problem.length > 0 ? item->problem.data
                                                  : joined(parts, COUNT_OF(parts), " · ", " · ");
    const int width = min_int(area->width, DETAIL_WIDTH);
    const int lines = max_int(paint_count_lines(width, detail), scene->list.numbered ? 1 : 2);
    Rect box = rect_cut_bottom(area, min_int(lines + 1, area->height - 2));
    paint_fill(rect_cut_top(&box, 1), ROLE_FAINT, "─");
    paint_wrapped(rect_centred(box, min_int(paint_width(detail), width), box.height), 0,
                  item->problem.length > 0 ? ROLE_BAD : ROLE_PLAIN, detail);
}

void list_draw(Frame *frame, Rect area) {
    const Scene *scene = frame->scene;
    if (scene->list.count == 0) {
        const char *notice = scene->list.if_empty;
        const int width = min_int(paint_width(notice), area.width);
        paint_wrapped(rect_centred(area, width, paint_count_lines(width, notice)), 0, ROLE_PLAIN,
                      notice);
        return;
    }
    draw_detail(frame, &area);
    frame_draw_scrolling(frame, rect_centred(area, list_width(scene), area.height), list_paint);
}
