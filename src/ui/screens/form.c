/* Forms: the set-up, names and players. */
#include "base/utf8.h"
#include "ui/screens/draw.h"
#include "ui/widgets/lettering.h"

enum { FORM_WIDTH = 78, LABEL_WIDTH = 16, VALUE_WIDTH = 22, GAP = 2, AIRY_HEIGHT = 24 };
enum { FRAMED_HEIGHT = 30, CHROME = 2 };
enum { LARGE_VALUE = 72, LARGE_REMARK = 36, LARGE_PITCH = 4, ARROW = 7, PADDING = 3 };

static void paint_cycle(Frame *frame, Rect box, size_t index, Style style) {
    const Item *item = &frame->scene->list.items[index];
    const Style arrows = index == frame->scene->list.selected ? style : ROLE_FAINT;
    paint_text(box.x, box.y, arrows, "‹");
    paint_fit(box.x + 2, box.y, box.width - 4, style, text_str(&item->value));
    paint_text(box.x + box.width - 1, box.y, arrows, "›");
    frame_add_hit(frame, (Hit){.area = box, .kind = HIT_CYCLE, .index = index, .step = 1});
    box.width = 2;
    frame_add_hit(frame, (Hit){.area = box, .kind = HIT_CYCLE, .index = index, .step = -1});
}

/* A long text slides, so that the caret stays in the box. */
static void paint_typing(Frame *frame, Rect inside, const Text *value, Style style) {
    const char *text = text_str(value);
    size_t start = value->length - min_size(frame->scene->view.caret_from_end, value->length);
    int before = 0;
    while (start > 0) {
        const size_t previous = utf8_previous(text, start);
        const int width = paint_width(phrase("%.*s", (int)(start - previous), text + previous));
        if (before + width >= inside.width) {
            break;
        }
        before += width;
        start = previous;
    }
    paint_fit(inside.x, inside.y, inside.width, style, text + start);
    if (paint_is_visible(inside.y)) {
        frame->caret_x = inside.x + before;
        frame->caret_y = inside.y;
    }
}

static void paint_text_field(Frame *frame, Rect box, size_t index, Style style) {
    const Item *item = &frame->scene->list.items[index];
    const bool selected = index == frame->scene->list.selected;
    const Rect inside = {box.x + 2, box.y, box.width - 3, 1};
    paint_text(box.x, box.y, selected ? style : ROLE_FAINT, "[");
    paint_text(box.x + box.width - 1, box.y, selected ? style : ROLE_FAINT, "]");
    if (item->value.length == 0) {
        paint_fit(inside.x, inside.y, inside.width, ROLE_FAINT, text_str(&item->about));
    }
    if (selected) {
        paint_typing(frame, inside, &item->value, style);
    } else {
        paint_fit(inside.x, inside.y, inside.width, style, text_str(&item->value));
    }
}

static const char *remark_on(const Item *item) {
    return item->kind == ITEM_CYCLE ? text_str(&item->about)
           : item->aside != NULL    ? item->aside
                                    : "";
}

/* A mistake stands beside its field, or just under it on a narrow screen. Returns extra rows. */
static int paint_remark(const Item *item, Rect row, int x) {
    const int room = row.x + row.width - x;
    if (item->problem.length == 0) {
        paint_text(x, row.y, ROLE_FAINT,
                   paint_width(remark_on(item)) <= room ? remark_on(item) : "");
        return 0;
    }
    const bool beside = room >= VALUE_WIDTH;
    const Rect area = beside ? (Rect){x, row.y, room, INT16_MAX}
                             : (Rect){row.x + GAP, row.y + 1, row.width - GAP, INT16_MAX};
    return paint_wrapped(area, 0, ROLE_BAD, item->problem.data) - (beside ? 1 : 0);
}

static int widest_label(const ListScene *list) {
    int width = LABEL_WIDTH;
    for (size_t i = 0; i < list->count; i++) {
        const Item *item = &list->items[i];
        width =
            max_int(width, item->kind != ITEM_ENTRY ? GAP + paint_width(item->label.data) + 1 : 0);
    }
    return width;
}

static int paint_field(Frame *frame, Rect row, size_t index) {
    const Item *item = &frame->scene->list.items[index];
    const bool selected = index == frame->scene->list.selected;
    const Style style = selected ? ROLE_SEAT_ONE | STYLE_BOLD : ROLE_PLAIN;
    const int labels = widest_label(&frame->scene->list);
    const Rect box = {row.x + labels, row.y, min_int(VALUE_WIDTH, row.width - labels), row.height};
    paint_text(row.x, row.y, style, selected ? "❯" : "");
    frame_add_hit(frame, (Hit){.area = {row.x, row.y, labels + box.width, row.height},
                               .kind = HIT_ITEM,
                               .index = index});
    if (item->kind == ITEM_ENTRY) {
        const Style button = ROLE_STONE | STYLE_BOLD | (selected ? STYLE_INVERSE : 0U);
        paint_text(box.x, box.y, button, phrase("[ %s ]", item->label.data));
        return 0;
    }
    paint_text(row.x + GAP, row.y, style, item->label.data);
    (item->kind == ITEM_CYCLE ? paint_cycle : paint_text_field)(frame, box, index, style);
    return paint_remark(item, row, box.x + box.width + GAP);
}

static int paint_form(Frame *frame, Rect area, Span *selected) {
    const Scene *scene = frame->scene;
    /* Blank rows only where they push no field out of sight. */
    const int gap =
        frame->screen.height >= max_int(AIRY_HEIGHT, 2 * (int)scene->list.count + CHROME) ? 1 : 0;
    const bool framed = gap > 0 && frame->screen.height >= FRAMED_HEIGHT && area.x >= GAP;
    int y = 0;
    for (size_t i = 0; i < scene->list.count; i++) {
        const Rect row = {area.x, area.y + y, area.width, framed ? 2 : 1};
        const int extra = paint_field(frame, row, i);
        if (framed && i == scene->list.selected) {
            paint_box((Rect){row.x - GAP, row.y - 1, row.width + 2 * GAP, extra + 3}, ROLE_SEAT_ONE,
                      false);
        }
        if (i == scene->list.selected) {
            *selected = (Span){y, y + extra};
        }
        y += 1 + (framed ? extra + gap : max_int(extra, gap));
    }
    return y - gap;
}

/* Text that is being typed stays ordinary, so that its caret and its case can be seen. */
static void paint_large_value(Frame *frame, Rect box, size_t index, Style style) {
    const Item *item = &frame->scene->list.items[index];
    const bool selected = index == frame->scene->list.selected;
    const Rect inside = {box.x + ARROW, box.y, box.width - 2 * ARROW, 1};
    if (item->kind == ITEM_TEXT && selected) {
        paint_text_field(frame, (Rect){inside.x, box.y + 1, inside.width, 1}, index, style);
        return;
    }
    const bool empty = item->value.length == 0;
    lettering_paint(inside, 1, empty ? ROLE_FAINT : style,
                    text_str(empty ? &item->about : &item->value));
    if (item->kind == ITEM_CYCLE) {
        const Rect next = {inside.x + inside.width, box.y, ARROW, 1};
        lettering_paint(box, 1, selected ? style : ROLE_FAINT, "<");
        lettering_paint(next, 1, selected ? style : ROLE_FAINT, ">");
        frame_add_hit(frame, (Hit){.area = box, .kind = HIT_CYCLE, .index = index, .step = 1});
        box.width = ARROW;
        frame_add_hit(frame, (Hit){.area = box, .kind = HIT_CYCLE, .index = index, .step = -1});
    }
}

static void paint_large_field(Frame *frame, Rect row, size_t index) {
    const Item *item = &frame->scene->list.items[index];
    const bool selected = index == frame->scene->list.selected;
    const Style style = selected ? ROLE_SEAT_ONE | STYLE_BOLD : ROLE_PLAIN;
    const Rect remark = {row.x + row.width - LARGE_REMARK, row.y + 1, LARGE_REMARK, row.height - 1};
    const Rect box = {remark.x - LARGE_VALUE, row.y, LARGE_VALUE, row.height};
    frame_add_hit(frame, (Hit){.area = row, .kind = HIT_ITEM, .index = index});
    paint_fit(remark.x, row.y, remark.width, style, item->label.data);
    if (item->kind == ITEM_ENTRY) {
        lettering_paint((Rect){box.x + ARROW, box.y, box.width - ARROW, 1}, 1, ROLE_STONE,
                        item->label.data);
        return;
    }
    lettering_paint(row, 1, selected ? style : ROLE_STONE, item->label.data);
    paint_large_value(frame, box, index, style);
    if (item->problem.length > 0) {
        paint_wrapped(remark, 0, ROLE_BAD, item->problem.data);
    } else {
        paint_wrapped(remark, 0, ROLE_FAINT, remark_on(item));
    }
}

/* Returns false, having drawn nothing, if more than the last row is out of sight or a mistake is
 * cut short. */
static bool draw_large_form(Frame *frame, Rect area) {
    const ListScene *list = &frame->scene->list;
    int label_width = 0;
    int remark_lines = 0;
    for (size_t i = 0; i < list->count; i++) {
        label_width = max_int(label_width, lettering_width(1, list->items[i].label.data));
        remark_lines = max_int(remark_lines,
                               paint_count_lines(LARGE_REMARK, text_str(&list->items[i].problem)));
    }
    const int width = label_width + ARROW + LARGE_VALUE + LARGE_REMARK + 2 * PADDING;
    const int shown = min_int((int)list->count, (area.height - 1) / LARGE_PITCH);
    if (lettering_scale_for(frame->screen, list) == 0 || width > area.width ||
        shown + 1 < (int)list->count || remark_lines >= LARGE_PITCH) {
        return false;
    }
    area = rect_centred(area, width, shown * LARGE_PITCH + 1);
    const int selected = (int)list->selected;
    const int first = frame_scroll(frame, (int)list->count, shown, selected, selected);
    if (selected >= first && selected < first + shown) {
        paint_box((Rect){area.x, area.y + (selected - first) * LARGE_PITCH, width, LARGE_PITCH + 1},
                  ROLE_SEAT_ONE, false);
    }
    for (int i = first; i < first + shown; i++) {
        const int y = area.y + (i - first) * LARGE_PITCH + 1;
        paint_large_field(frame, (Rect){area.x + PADDING, y, width - 2 * PADDING, LARGE_PITCH},
                          (size_t)i);
    }
    frame_draw_scrollbar(frame, (Rect){area.x + width, area.y, 1, area.height});
    return true;
}

void form_draw(Frame *frame, Rect area) {
    const Text *caption = &frame->scene->list.caption;
    const Rect top = rect_cut_top(&area, caption->length > 0 ? 1 : 0);
    paint_centred(top.x, top.y, top.width, ROLE_FAINT, text_str(caption));
    if (draw_large_form(frame, area)) {
        return;
    }
    frame_draw_scrolling(frame, rect_centred(area, FORM_WIDTH, area.height), paint_form);
}
