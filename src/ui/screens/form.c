/* Forms: those that are only fields, such as the players' names, and Free play's editor. */
#include "base/grammar.h"
#include "base/utf8.h"
#include "ui/screens/draw.h"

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

static int form_label_width(const ListScene *list) {
    int width = LABEL_WIDTH;
    for (size_t i = 0; i < list->count; i++) {
        const Item *item = &list->items[i];
        width =
            max_int(width, item->kind != ITEM_ENTRY ? GAP + paint_width(item->label.data) + 1 : 0);
    }
    return width;
}

static void draw_field(Frame *frame, Rect row, size_t index) {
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
        draw_field(frame, row, i);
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

/* Free play: the board, with its fields beside it or, on a narrow screen, under it. */

enum { SIDE_BY_SIDE = 70, WIDE = 100, TEXT_WIDTH = 100 };
enum { NARROW_VALUE = 17, WIDE_VALUE = 22, LEAST_FIELDS = 3, LEAST_BOARD = 4 };
enum { RULE_ROWS = 2, NOTE_ROWS = 5, MOST_REMARK_ROWS = 3, AIRY = 28 };

/* The selected field's own mistake comes first. */
static const Item *find_mistake(const ListScene *list) {
    for (size_t i = 0; i < list->count; i++) {
        const Item *item = &list->items[(list->selected + i) % list->count];
        if (item->problem.length > 0) {
            return item;
        }
    }
    return NULL;
}

static const char *say_remark(const Item *item) {
    if (item->kind == ITEM_CYCLE && item->about.length > 0) {
        return with_label(text_str(&item->value), item->about.data);
    }
    return item->aside != NULL ? item->aside : "";
}

/* What is wrong, or else more about the selected field. */
static void draw_remark(const Frame *frame, Rect *area) {
    const Scene *scene = frame->scene;
    const Item *mistake = find_mistake(&scene->list);
    const bool is_trouble = mistake != NULL || scene->refusal.length > 0;
    const char *text = scene->refusal.length > 0 ? scene->refusal.data
                       : mistake != NULL ? with_label(mistake->label.data, mistake->problem.data)
                                         : say_remark(scene_selected(scene));
    const int width = min_int(area->width, TEXT_WIDTH);
    const int lines = paint_count_lines(width, text);
    if (is_trouble || frame_is_roomy(frame)) {
        const Rect rows = rect_cut_bottom(area, is_trouble ? min_int(lines, MOST_REMARK_ROWS) : 1);
        paint_wrapped(rect_centred(rows, min_int(paint_width(text), width), rows.height), 0,
                      is_trouble ? ROLE_BAD : ROLE_FAINT, lines <= 1 || is_trouble ? text : "");
    }
}

/* Who wins, or else the rule. Each has a steady height, so that the board holds still. */
static void draw_words(Frame *frame, Rect *area) {
    const BoardScene *board = &frame->scene->board;
    const bool noted = board->note.body.length > 0;
    if (!frame_is_roomy(frame)) {
        const Rect row = rect_cut_bottom(area, noted ? 1 : 0);
        paint_centred(row.x, row.y, row.width, ROLE_STRONG, text_str(&board->note.title));
        return;
    }
    const Rect rows = rect_cut_bottom(area, noted ? NOTE_ROWS : RULE_ROWS);
    Rect text = rect_centred(rows, TEXT_WIDTH, rows.height);
    if (noted) {
        speech_draw(frame, &text, text.height, false);
    } else {
        const char *rule = text_str(&board->rule);
        text = rect_centred(text, paint_width(rule), text.height);
        paint_wrapped(text, 0, ROLE_HINT,
                      paint_count_lines(text.width, rule) <= RULE_ROWS ? rule : "");
    }
}

/* Where not all fit, the selected one stays in the middle, and arrows point to the rest. */
static void draw_fields(Frame *frame, Rect area) {
    const ListScene *list = &frame->scene->list;
    const int count = (int)list->count;
    const int pitch = area.height >= max_int(AIRY, 2 * count) ? 2 : 1;
    const int shown = min_int(count, area.height);
    const int first = clamp_int((int)list->selected - shown / 2, 0, count - shown);
    const int top = area.y + (area.height - (shown - 1) * pitch - 1) / 2;
    for (int i = 0; i < shown; i++) {
        draw_field(frame, (Rect){area.x, top + i * pitch, area.width, 1},
                   (size_t)first + (size_t)i);
    }
    if (first > 0) {
        paint_text(area.x, top, ROLE_FAINT, "↑");
    }
    if (first + shown < count) {
        paint_text(area.x, top + shown - 1, ROLE_FAINT, "↓");
    }
}

/* Takes their room off `area`. */
static Rect place_fields(const Frame *frame, Rect *area) {
    const ListScene *list = &frame->scene->list;
    const int width = form_label_width(list) + (area->width < WIDE ? NARROW_VALUE : WIDE_VALUE);
    if (area->width >= SIDE_BY_SIDE) {
        area->width -= width + GAP;
        return (Rect){area->x + area->width + GAP, area->y, width, area->height};
    }
    const int rows = max_int(min_int(area->height - LEAST_BOARD, area->height / 2), LEAST_FIELDS);
    const Rect below = rect_cut_bottom(area, min_int(rows, (int)list->count));
    return rect_centred(below, form_label_width(list) + WIDE_VALUE, below.height);
}

void editor_draw(Frame *frame, Rect area) {
    draw_remark(frame, &area);
    draw_words(frame, &area);
    const Rect fields = place_fields(frame, &area);
    frame->steady_rows = area.height;
    const Rect clip = paint_clip(area);
    position_draw(frame, area);
    paint_clip(clip);
    frame->columns = 1; /* the arrows go through the fields, whatever the board's shape */
    draw_fields(frame, fields);
}
