/* Fields, and the forms that are only those: names and players. */
#include "base/utf8.h"
#include "ui/screens/draw.h"
#include "ui/terminal/paint.h"

enum { FORM_WIDTH = 78, LABEL_WIDTH = 16, VALUE_WIDTH = 22, GAP = 2, AIRY_HEIGHT = 24, CHROME = 2 };

/* The arrows at the ends of the box, and what a click does. */
static void paint_arrows(Frame *frame, Rect box, size_t index, Style style) {
    const bool is_typed = frame->scene->list.items[index].kind == ITEM_TEXT;
    const Rect next = {box.x + box.width - 2, box.y, 2, 1};
    paint_text(box.x, box.y, style, "‹");
    paint_text(next.x + 1, box.y, style, "›");
    frame_add_hit(
        frame, (Hit){.area = is_typed ? next : box, .kind = HIT_CYCLE, .index = index, .step = 1});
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
    paint_fit(inside.x, inside.y, inside.width,
              style | (frame->scene->view.has_caret ? 0U : STYLE_INVERSE), text + start);
    if (paint_is_visible(inside.y)) {
        frame->caret_x = inside.x + before;
        frame->caret_y = inside.y;
    }
}

static void paint_value(Frame *frame, Rect box, size_t index, Style style) {
    const Item *item = &frame->scene->list.items[index];
    const bool selected = index == frame->scene->list.selected;
    const Style ends = selected ? style : ROLE_FAINT;
    const Rect inside = {box.x + 2, box.y, box.width - 3, 1};
    if (item->kind == ITEM_CYCLE || item->has_examples) {
        paint_arrows(frame, box, index, ends);
    } else {
        paint_text(box.x, box.y, ends, "[");
        paint_text(box.x + box.width - 1, box.y, ends, "]");
    }
    if (item->value.length == 0) {
        paint_fit(inside.x, inside.y, inside.width, ROLE_FAINT, text_str(&item->about));
    }
    if (selected && item->kind == ITEM_TEXT) {
        paint_typing(frame, inside, &item->value, style);
    } else {
        paint_fit(inside.x, inside.y, inside.width, style, text_str(&item->value));
    }
}

/* A mistake stands beside its field, or just under it on a narrow screen. Returns extra rows. */
static int paint_problem(const Item *item, Rect row, int x) {
    const int room = row.x + row.width - x;
    if (item->problem.length == 0) {
        return 0;
    }
    const bool beside = room >= VALUE_WIDTH;
    const Rect area = beside ? (Rect){x, row.y, room, INT16_MAX}
                             : (Rect){row.x + GAP, row.y + 1, row.width - GAP, INT16_MAX};
    return paint_wrapped(area, 0, ROLE_BAD, item->problem.data) - (beside ? 1 : 0);
}

int form_label_width(const ListScene *list) {
    int width = LABEL_WIDTH;
    for (size_t i = 0; i < list->count; i++) {
        const Item *item = &list->items[i];
        width =
            max_int(width, item->kind != ITEM_ENTRY ? GAP + paint_width(item->label.data) + 1 : 0);
    }
    return width;
}

void form_draw_field(Frame *frame, Rect row, size_t index) {
    const Item *item = &frame->scene->list.items[index];
    const bool selected = index == frame->scene->list.selected;
    const Style plain = item->problem.length > 0 ? ROLE_BAD : ROLE_PLAIN;
    const Style style = selected ? ROLE_SEAT_ONE | STYLE_BOLD : plain;
    const int labels = form_label_width(&frame->scene->list);
    const Rect box = {row.x + labels, row.y, min_int(VALUE_WIDTH, row.width - labels), 1};
    paint_text(row.x, row.y, style, selected ? "❯" : "");
    frame_add_hit(
        frame,
        (Hit){.area = {row.x, row.y, labels + box.width, 1}, .kind = HIT_ITEM, .index = index});
    if (item->kind == ITEM_ENTRY) {
        const Style button = ROLE_STONE | STYLE_BOLD | (selected ? STYLE_INVERSE : 0U);
        paint_text(box.x, box.y, button, phrase("[ %s ]", item->label.data));
    } else {
        paint_text(row.x + GAP, row.y, style, item->label.data);
        paint_value(frame, box, index, style);
    }
}

static int paint_form(Frame *frame, Rect area, Span *selected) {
    const Scene *scene = frame->scene;
    /* Blank rows only where they push no field out of sight. */
    const int gap =
        frame->screen.height >= max_int(AIRY_HEIGHT, 2 * (int)scene->list.count + CHROME) ? 1 : 0;
    const int beside = area.x + form_label_width(&scene->list) + VALUE_WIDTH + GAP;
    int y = 0;
    for (size_t i = 0; i < scene->list.count; i++) {
        const Rect row = {area.x, area.y + y, area.width, 1};
        form_draw_field(frame, row, i);
        const int extra = paint_problem(&scene->list.items[i], row, beside);
        if (i == scene->list.selected) {
            *selected = (Span){y, y + extra};
        }
        y += 1 + max_int(extra, gap);
    }
    return y - gap;
}

void form_draw(Frame *frame, Rect area) {
    const Text *caption = &frame->scene->list.caption;
    const Rect top = rect_cut_top(&area, caption->length > 0 ? 1 : 0);
    paint_centred(top.x, top.y, top.width, ROLE_FAINT, text_str(caption));
    frame_draw_scrolling(frame, rect_centred(area, FORM_WIDTH, area.height), paint_form);
}
