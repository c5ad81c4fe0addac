/* Pages to read: help and progress. */
#include "base/language.h"
#include "ui/screens/draw.h"

enum { PAGE_WIDTH = 96, CHART_PAGE_WIDTH = 50 };
enum { KEY_COLUMN = 38, KEY_WIDTH = 13, AXIS_WIDTH = 5 };
enum { LEAST_ROW_LABEL = 14, SHORTEST_ROW_LABEL = 8, ROW_VALUE = 31, SCROLLBAR = 1 };
enum { TALL = 30, SPACED = 44, BAR_PITCH = 4, TALLEST_CHART = 30 };
enum { ROWS_BESIDE_CHART = 22 };

/* Help is short enough to be spaced out. A class's table must not be. */
static int row_pitch(const Frame *frame) {
    return frame->scene->kind == SCENE_HELP && frame->screen.height >= SPACED ? 2 : 1;
}

static int page_width(const Frame *frame) {
    const ListScene *list = &frame->scene->list;
    const bool narrow = frame->scene->kind == SCENE_PAGE && frame->screen.height < TALL;
    int width = narrow ? CHART_PAGE_WIDTH : PAGE_WIDTH;
    for (size_t i = 0; i < list->count; i++) {
        const Item *item = &list->items[i];

        width = max_int(width, max_int(item->label_width + 1, LEAST_ROW_LABEL) +
                                   max_int(item->value_width, ROW_VALUE) + SCROLLBAR);
    }
    return width;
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

static void paint_bar(const Accuracy *accuracy, Rect column) {
    const int halves = ((int)stats_percent(accuracy) * 2 * column.height + 50) / 100;
    const Role role = accuracy->assisted ? ROLE_HINT : ROLE_STONE;
    const int full = accuracy->assisted ? (halves + 1) / 2 : halves / 2;
    paint_fill(rect_cut_bottom(&column, full), role | STYLE_SOLID, accuracy->assisted ? "░" : "█");
    if (halves == 0 || (halves % 2 == 1 && !accuracy->assisted)) {
        paint_fill(rect_cut_bottom(&column, 1), role, halves == 0 ? "_" : "▄");
    }
}

static int paint_chart(const Frame *frame, Rect area, const GameStats *stats) {
    const int height = clamp_int(frame->screen.height - ROWS_BESIDE_CHART, 4, TALLEST_CHART);
    const int pitch = clamp_int((area.width - AXIS_WIDTH - 1) / STATS_RECENT, 1, BAR_PITCH);
    paint_right(area.x + AXIS_WIDTH - 1, area.y, ROLE_FAINT, "100%");
    paint_right(area.x + AXIS_WIDTH - 1, area.y + height - 1, ROLE_FAINT, "0%");
    paint_fill((Rect){area.x + AXIS_WIDTH - 1, area.y, 1, height}, ROLE_FAINT, "│");
    for (size_t i = 0; i < stats->recent_count; i++) {
        paint_bar(
            &stats->recent[stats->recent_count - 1 - i],
            (Rect){area.x + AXIS_WIDTH + (int)i * pitch, area.y, max_int(pitch - 1, 1), height});
    }
    const int y = area.y + height;
    paint_fill((Rect){area.x + AXIS_WIDTH, y, STATS_RECENT * pitch, 1}, ROLE_FAINT, "─");
    paint_text(area.x + AXIS_WIDTH - 1, y, ROLE_FAINT, "╰");
    int x = paint_text(area.x + AXIS_WIDTH, y + 1, ROLE_STONE, "■");
    x = paint_text(x, y + 1, ROLE_FAINT, phrase(" %s  ", _("unaided")));
    x = paint_text(x, y + 1, ROLE_HINT, "░");
    paint_text(x, y + 1, ROLE_FAINT, phrase(" %s", _("hints or undo")));
    return height + 2;
}

/* Labels take what they need, as long as the values keep their room. */
static void paint_row(Rect area, const Item *item) {
    const int wanted = max_int(item->label_width + 1, LEAST_ROW_LABEL);
    const int column = clamp_int(area.width - item->value_width,
                                 min_int(item->label_width + 1, SHORTEST_ROW_LABEL), wanted);
    paint_fit(area.x, area.y, column - 1, ROLE_FAINT, item->label.data);
    paint_fit(area.x + column, area.y, area.width - column, ROLE_PLAIN, item->value.data);
}

static int paint_item(Frame *frame, Rect area, const Item *item) {
    area.height = INT16_MAX;
    switch (item->kind) {
    case ITEM_ROW:
        paint_row(area, item);
        return 1;
    case ITEM_CHART:
        return paint_chart(frame, area, item->stats);
    case ITEM_HEADING:
        return paint_wrapped(area, 0, ROLE_STRONG, item->label.data);
    default:
        return paint_wrapped(area, 0, ROLE_PLAIN, item->label.data) + row_pitch(frame) - 1;
    }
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
    frame_draw_scrolling(frame, rect_centred(area, page_width(frame), area.height), paint_page);
}
