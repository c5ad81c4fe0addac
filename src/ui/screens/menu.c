/* The menu, and other lists. */
#include "base/assets.h"
#include "base/grammar.h"
#include "base/language.h"
#include "ui/screens/draw.h"
#include "ui/widgets/pixels.h"

/* Lists: lessons, past games, and the entries of the menu. */

enum { POINTER = 2, TICK = 2, GAP = 3, DETAIL_WIDTH = 100, CHROME_ROWS = 22 };

static int lead_width(const Scene *scene) {
    return POINTER + (scene->list.has_ticks ? TICK : 0);
}

static int widest(const Scene *scene, bool values) {
    int width = 0;
    for (size_t i = 0; i < scene->list.count; i++) {
        const Item *item = &scene->list.items[i];
        if (item->kind != ITEM_HEADING) {
            width = max_int(width, paint_width(text_str(values ? &item->value : &item->label)));
        }
    }
    return width;
}

static int list_label_width(const Scene *scene) {
    return lead_width(scene) + widest(scene, false) + 1;
}

static int list_width(const Scene *scene) {
    return list_label_width(scene) + GAP + widest(scene, true);
}

/* A short list on a tall screen has blank rows between its entries. */
static int row_pitch(const Frame *frame) {
    return 2 * (int)frame->scene->list.count + CHROME_ROWS < frame->screen.height ? 2 : 1;
}

static int list_height(const Frame *frame) {
    return ((int)frame->scene->list.count - 1) * row_pitch(frame) + 1;
}

static bool shows_values(const Scene *scene, int width) {
    return list_width(scene) - 1 <= width;
}

static void paint_entry(Frame *frame, Rect row, size_t index) {
    const Scene *scene = frame->scene;
    const Item *item = &scene->list.items[index];
    const bool selected = index == scene->list.selected;
    const Style plain = item->problem.length > 0 ? ROLE_BAD : ROLE_PLAIN;
    const Style style = selected ? ROLE_SEAT_ONE | STYLE_BOLD : plain;
    const int x = row.x + lead_width(scene);
    paint_text(row.x, row.y, style, selected ? "❯" : "");
    paint_text(row.x + POINTER, row.y, ROLE_GOOD | STYLE_BOLD, item->done ? "✓" : "");
    paint_fit(x, row.y, row.x + row.width - x, style, text_str(&item->label));
    if (shows_values(scene, row.width)) {
        const int value_x = x + widest(scene, false) + GAP;
        paint_fit(value_x, row.y, row.x + row.width - value_x, selected ? ROLE_PLAIN : ROLE_FAINT,
                  text_str(&item->value));
    }
    frame_add_hit(frame, (Hit){.area = row, .kind = HIT_ITEM, .index = index});
}

static int list_paint(Frame *frame, Rect area, Span *selected) {
    const ListScene *list = &frame->scene->list;
    const int pitch = row_pitch(frame);
    for (size_t i = 0; i < list->count; i++) {
        const Rect row = {area.x, area.y + (int)i * pitch, area.width, 1};
        if (list->items[i].kind == ITEM_HEADING) {
            paint_fit(row.x, row.y, row.width, ROLE_STONE | STYLE_BOLD, list->items[i].label.data);
        } else if (paint_is_visible(row.y)) {
            paint_entry(frame, row, i);
        }
    }
    /* A heading comes into view with its first entry. */
    const bool headed = list->selected > 0 && list->items[list->selected - 1].kind == ITEM_HEADING;
    const int top = (int)list->selected * pitch;
    *selected = (Span){headed ? top - pitch : top, top};
    return list_height(frame);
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
        return;
    }
    draw_detail(frame, &area);
    frame_draw_scrolling(frame, rect_centred(area, list_width(scene), area.height), list_paint);
}

/* The menu: the title, as large as there is room for, over the entries. */

enum { MOST_SCALE = 2, TAGLINE_ROWS = 3 };

static const char tagline[] = N_("take the last stone, and know why");

static int title_scale(Rect area, int rows_below) {
    int scale = MOST_SCALE;
    for (; scale > 0; scale--) {
        const Rect size = pixels_picture_size(asset_title, scale);
        if (size.width <= area.width && size.height + rows_below <= area.height) {
            break;
        }
    }
    return scale;
}

void menu_draw(Frame *frame, Rect area) {
    const Scene *scene = frame->scene;
    const int entry_rows = list_height(frame);
    const bool has_values = list_width(scene) <= area.width;
    if (!has_values) {
        const Rect row = rect_cut_bottom(&area, 1);
        paint_centred(row.x, row.y, row.width, ROLE_FAINT, text_str(&scene_selected(scene)->value));
    }
    const int scale = title_scale(area, TAGLINE_ROWS + entry_rows);
    const Rect title = pixels_picture_size(asset_title, scale);
    const int heading = scale > 0 ? title.height + TAGLINE_ROWS : 2;
    Rect block = rect_centred(area, area.width, heading + entry_rows);
    const Rect top = rect_cut_top(&block, heading);
    const bool named = scene->list.caption.length > 0;
    if (scale > 0) {
        pixels_picture(asset_title, rect_centred(top, title.width, 1).x, top.y, scale, ROLE_STONE,
                       ROLE_SEAT_ONE);
        paint_centred(top.x, top.y + title.height + 1, top.width,
                      named ? ROLE_SEAT_ONE : ROLE_FAINT,
                      named ? scene->list.caption.data : _(tagline));
    } else {
        paint_centred(top.x, top.y, top.width, ROLE_STONE | STYLE_BOLD, "● ● ○  nimsum  ○ ● ●");
        paint_centred(top.x, top.y + 1, top.width, ROLE_SEAT_ONE, text_str(&scene->list.caption));
    }
    const int width = has_values ? list_width(scene) : list_label_width(scene);
    frame_draw_scrolling(frame, rect_centred(block, width, block.height), list_paint);
}
