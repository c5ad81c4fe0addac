#include "ui/screens/draw.h"

#include "app/app.h"
#include "base/language.h"
#include "coach/sentences.h"
#include "ui/presenter.h"
#include "ui/terminal/paint.h"

enum { LEAST_WIDTH = 40, LEAST_HEIGHT = 12, NOTICE_WIDTH = 100 };

static void ask_for_room(const Frame *frame) {
    const char *message =
        phrase(_("Too small: nimsum needs %1$dx%2$d. Enlarge the window, or press q."), LEAST_WIDTH,
               LEAST_HEIGHT);
    const int lines = paint_count_lines(frame->screen.width, message);
    paint_wrapped(rect_centred(frame->screen, paint_width(message), lines), 0, ROLE_PLAIN, message);
}

static void draw_notice(Rect *area, const App *app) {
    const char *notice = text_str(&app->notice);
    const int width = min_int(area->width, NOTICE_WIDTH);
    const int lines = min_int(paint_count_lines(width, notice), area->height * 2 / 3);
    paint_wrapped(rect_centred(rect_cut_bottom(area, lines), width, lines), 0,
                  app->notice_is_trouble ? ROLE_BAD : ROLE_HINT, notice);
}

void draw_frame(Frame *frame, const App *app) {
    static void (*const screens[])(Frame *, Rect) = {
        [SCENE_BOARD] = board_draw, [SCENE_MENU] = menu_draw,     [SCENE_LIST] = list_draw,
        [SCENE_FORM] = form_draw,   [SCENE_EDITOR] = editor_draw, [SCENE_HELP] = page_draw,

    };
    frame_begin(frame, app_scene(app));
    Rect area = frame->screen;
    say_names_for_width(area.width);
    frame->too_small = area.width < LEAST_WIDTH || area.height < LEAST_HEIGHT;
    if (frame->too_small) {
        ask_for_room(frame);
        return;
    }
    area.x++;
    area.width -= 2;
    const Rect key_bar = rect_cut_bottom(&area, 1);
    if (frame->scene->kind != SCENE_MENU) {
        header_draw(frame, &area, app->unsaved);
    }
    draw_notice(&area, app);
    (frame->scene->kind == SCENE_GALLERY ? frame->scene->presenter->draw
                                         : screens[frame->scene->kind])(frame, area);
    key_bar_draw(frame, key_bar);
}
