/* Free play: the board, with its fields beside it or, on a narrow screen, under it. */
#include "base/grammar.h"
#include "ui/screens/draw.h"
#include "ui/terminal/paint.h"

enum { SIDE_BY_SIDE = 70, WIDE = 100, TEXT_WIDTH = 100, GAP = 2 };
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
        note_draw(frame, &text, text.height);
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
        form_draw_field(frame, (Rect){area.x, top + i * pitch, area.width, 1},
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
