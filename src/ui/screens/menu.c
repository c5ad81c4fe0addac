/* The menu: the title, as large as there is room for, over the entries. */
#include "base/language.h"
#include "ui/screens/draw.h"
#include "ui/terminal/paint.h"
#include "ui/widgets/pixels.h"

enum { MOST_SCALE = 2, TAGLINE_ROWS = 3 };

static const char tagline[] = N_("take the last stone, and know why");

static int title_scale(Rect area, int rows_below) {
    int scale = MOST_SCALE;
    for (; scale > 0; scale--) {
        const Rect size = pixels_title_size(scale);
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
    const Rect title = pixels_title_size(scale);
    const int heading = scale > 0 ? title.height + TAGLINE_ROWS : 2;
    Rect block = rect_centred(area, area.width, heading + entry_rows);
    const Rect top = rect_cut_top(&block, heading);
    const bool named = scene->list.caption.length > 0;
    if (scale > 0) {
        pixels_title(rect_centred(top, title.width, 1).x, top.y, scale, ROLE_STONE, ROLE_SEAT_ONE);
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
