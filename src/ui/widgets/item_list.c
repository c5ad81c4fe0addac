/* Lists: lessons, past games, and the entries of the menu. */
#include "base/typeset.h"
#include "ui/screens/draw.h"
#include "ui/widgets/lettering.h"

enum { POINTER = 2, TICK = 2, GAP = 3, DETAIL_WIDTH = 100, TALL = 30 };
enum { PADDING = 3, LEAST_FRAME = 64, CHROME_ROWS = 7, LETTER_PITCH = 4 };

/* On a tall screen the entries are framed, and where there is room they are lettered too. */
typedef struct {
    bool framed;
    int scale;
    int pitch;
    int width;
} Layout;

static int lead_width(const Scene *scene) {
    return POINTER + (scene->list.has_ticks ? TICK : 0);
}

static int widest(const Scene *scene, bool values, int scale) {
    int width = 0;
    for (size_t i = 0; i < scene->list.count; i++) {
        const Item *item = &scene->list.items[i];
        if (item->kind != ITEM_HEADING) {
            width = max_int(width,
                            lettering_width(scale, text_str(values ? &item->value : &item->label)));
        }
    }
    return width;
}

int list_label_width(const Scene *scene) {
    return lead_width(scene) + widest(scene, false, 0) + 1;
}

int list_width(const Scene *scene) {
    return list_label_width(scene) + GAP + widest(scene, true, 0);
}

/* Room for the pointer. */
static int lettered_lead(int scale) {
    return LETTER_PITCH * scale + POINTER;
}

static int caption_width(const Scene *scene) {
    return max_int(widest(scene, false, 0), widest(scene, true, 0));
}

/* From the top of the list. A heading takes a line and its rule, whatever the entries take. */
static int item_top(const Scene *scene, int pitch, size_t index) {
    int top = 0;
    for (size_t i = 0; i < index; i++) {
        top += scene->list.items[i].kind == ITEM_HEADING ? min_int(pitch, 2) : pitch;
    }
    return top;
}

/* The largest that shows every entry at once. */
static Layout choose_layout(const Frame *frame) {
    const Scene *scene = frame->scene;
    for (int scale = lettering_scale_for(frame->screen, &scene->list); scale >= 0; scale--) {
        const int pitch = lettering_height(scale) + 1;
        const int lettered =
            lettered_lead(scale) + widest(scene, false, scale) + 2 * GAP + caption_width(scene);
        const int width =
            max_int((scale > 0 ? lettered : list_width(scene)) + 2 * PADDING, LEAST_FRAME);
        const int rows = item_top(scene, pitch, scene->list.count) + CHROME_ROWS;
        if (width + PADDING <= frame->screen.width && max_int(rows, TALL) <= frame->screen.height) {
            return (Layout){true, scale, pitch, width};
        }
    }
    return (Layout){false, 0, 1, list_width(scene) - 1};
}

int list_height(const Frame *frame) {
    const Layout layout = choose_layout(frame);
    return item_top(frame->scene, layout.pitch, frame->scene->list.count) + (layout.framed ? 1 : 0);
}

static Style entry_style(const Scene *scene, size_t index) {
    const Style plain = scene->list.items[index].problem.length > 0 ? ROLE_BAD : ROLE_PLAIN;
    return index == scene->list.selected ? ROLE_SEAT_ONE | STYLE_BOLD : plain;
}

static void paint_entry(const Scene *scene, Rect row, size_t index, bool values) {
    const Item *item = &scene->list.items[index];
    const bool selected = index == scene->list.selected;
    const Style style = entry_style(scene, index);
    const int x = row.x + lead_width(scene);
    paint_text(row.x, row.y, style, selected ? "❯" : "");
    paint_text(row.x + POINTER, row.y, ROLE_GOOD | STYLE_BOLD, item->done ? "✓" : "");
    paint_fit(x, row.y, row.x + row.width - x, style, text_str(&item->label));
    if (values) {
        const int value_x = x + widest(scene, false, 0) + GAP;
        paint_fit(value_x, row.y, row.x + row.width - value_x, selected ? ROLE_PLAIN : ROLE_FAINT,
                  text_str(&item->value));
    }
}

/* The caption repeats the label, since a screen reader or a search cannot read the large one. */
static void paint_lettered_entry(const Scene *scene, Rect row, size_t index, int scale) {
    const Item *item = &scene->list.items[index];
    const bool selected = index == scene->list.selected;
    const Style style = entry_style(scene, index);
    const int caption_x = row.x + row.width - caption_width(scene);
    const int caption_y = row.y + scale - 1;
    lettering_paint(row, scale, style, selected ? ">" : "");
    row.x += lettered_lead(scale);
    paint_text(caption_x - TICK, caption_y, ROLE_GOOD | STYLE_BOLD, item->done ? "✓" : "");
    lettering_paint(row, scale, style, text_str(&item->label));
    paint_text(caption_x, caption_y, style, text_str(&item->label));
    paint_text(caption_x, caption_y + 1, selected ? ROLE_PLAIN : ROLE_FAINT,
               text_str(&item->value));
}

static bool shows_values(const Scene *scene, int width) {
    return list_width(scene) - 1 <= width;
}

/* In a frame, `cell` starts with the rule above the item. */
static void paint_item(Frame *frame, Rect cell, size_t index, Layout layout) {
    const Scene *scene = frame->scene;
    const Rect framed = {cell.x + PADDING, cell.y + 1, cell.width - 2 * PADDING, 1};
    const Rect row = layout.framed ? framed : cell;
    if (layout.framed && index > 0) {
        paint_fill((Rect){cell.x + 1, cell.y, cell.width - 2, 1}, ROLE_FAINT, "─");
    }
    if (scene->list.items[index].kind == ITEM_HEADING) {
        paint_fit(row.x, row.y, row.width, ROLE_STONE | STYLE_BOLD,
                  text_str(&scene->list.items[index].label));
        return;
    }
    if (layout.scale > 0) {
        paint_lettered_entry(scene, row, index, layout.scale);
    } else {
        paint_entry(scene, row, index, shows_values(scene, row.width));
    }
    /* Line by line, as an entry may be partly scrolled away. */
    for (int y = row.y; y < row.y + layout.pitch; y++) {
        frame_add_hit(frame,
                      (Hit){.area = {cell.x, y, cell.width, 1}, .kind = HIT_ITEM, .index = index});
    }
}

int list_paint(Frame *frame, Rect area, Span *selected) {
    const Scene *scene = frame->scene;
    const Layout layout = choose_layout(frame);
    const size_t chosen = scene->list.selected;
    const int height = list_height(frame);
    if (layout.framed) {
        area = (Rect){area.x + (area.width - layout.width) / 2, area.y, layout.width, height};
        paint_box(area, ROLE_FAINT, false);
    }
    for (size_t i = 0; i < scene->list.count; i++) {
        const int y = area.y + item_top(scene, layout.pitch, i);
        if (paint_is_visible(y) || paint_is_visible(y + layout.pitch - 1)) {
            paint_item(frame, (Rect){area.x, y, area.width, 1}, i, layout);
        }
    }
    const int top = item_top(scene, layout.pitch, chosen);
    if (layout.framed) {
        paint_box((Rect){area.x, area.y + top, area.width, layout.pitch + 1}, ROLE_SEAT_ONE, false);
    }
    /* A heading comes into view with its first entry. */
    const bool headed = chosen > 0 && scene->list.items[chosen - 1].kind == ITEM_HEADING;
    *selected = (Span){headed ? item_top(scene, layout.pitch, chosen - 1) : top,
                       top + (layout.framed ? layout.pitch : 0)};
    return height;
}

/* More about the selected entry, including its value if the rows had no room for that. */
static void draw_detail(const Frame *frame, Rect *area) {
    const Scene *scene = frame->scene;
    const Item *item = &scene->list.items[scene->list.selected];
    const bool values = shows_values(scene, area->width - 1);
    if (values && item->about.length == 0 && item->problem.length == 0) {
        return;
    }
    const char *parts[] = {values ? "" : text_str(&item->value), text_str(&item->about)};
    const char *detail = item->problem.length > 0
                             ? item->problem.data
                             : joined(parts, COUNT_OF(parts), typeset(" · "), typeset(" · "));
    const int width = min_int(area->width, DETAIL_WIDTH);
    const int lines = max_int(paint_count_lines(width, detail), scene->list.has_ticks ? 1 : 2);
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
    const Layout layout = choose_layout(frame);
    frame_draw_scrolling(frame, rect_centred(area, layout.width + 1, area.height), list_paint);
    frame->page = max_int(frame->page / layout.pitch, 1); /* a list turns its pages by entries */
}
