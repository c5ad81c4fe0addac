/* The ncurses front end: draw the scene, sleep until something happens, act on it. */
#include "base/clock.h"
#include "base/grammar.h"
#include "base/language.h"
#include "base/long_work.h"
#include "coach/sentences.h"
#include "ui/help.h"
#include "ui/presenter.h"
#include "ui/screens/draw.h"
#include "ui/session.h"
#include "ui/steering/steer.h"
#include "ui/terminal/terminal.h"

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

static void draw_frame(Frame *frame, const App *app) {
    static void (*const screens[])(Frame *, Rect) = {
        [SCENE_BOARD] = board_draw, [SCENE_MENU] = menu_draw,     [SCENE_LIST] = list_draw,
        [SCENE_FORM] = form_draw,   [SCENE_EDITOR] = editor_draw, [SCENE_HELP] = help_draw,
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

enum { PAUSE_MS = 700 };

typedef struct {
    App *app;
    Frame frame;
    EventReader input;
    int64_t pause_ends; /* 0 unless the scene goes on by itself */
} Loop;

static void pass_unseen(App *app) {
    while (app_scene(app) != NULL && scene_question(app_scene(app))->is_unseen) {
        dispatch_command(app, scene_question(app_scene(app))->choices[0].command);
    }
}

static void end_pause(Loop *loop) {
    loop->pause_ends = 0;
    dispatch_proceed(loop->app);
    pass_unseen(loop->app);
}

/* How long to wait for input, or -1 for ever. Starts the pause of a scene that has one. */
static int patience(Loop *loop, const Scene *scene, int idle_ms) {
    const bool paused = scene_goes_on_by_itself(scene);
    const int pause_ms =
        scene_question(scene)->ask == ASK_WATCH ? scene_question(scene)->lasts_ms : PAUSE_MS;
    if (paused && loop->pause_ends == 0) {
        loop->pause_ends = clock_now_ms() + pause_ms;
    }
    if (loop->frame.motion.running) {
        return motion_wait_ms(&loop->frame.motion);
    }
    if (paused) {
        return clamp_int((int)(loop->pause_ends - clock_now_ms()), 0, pause_ms);
    }
    if (scene->working) {
        return 0;
    }
    return scene->wakes_at != 0 ? max_int((int)(scene->wakes_at - clock_now_ms()), 0) : idle_ms;
}

/* A held key may steer and play moves, but stops at whatever would start something new. */
static void steer_unless_held(Loop *loop, const Event *event) {
    const bool moves_on =
        event->kind == EVENT_KEY && steer_moves_on(app_scene(loop->app), event->key);
    if (!moves_on || !events_key_is_held(&loop->input)) {
        steer_event(loop->app, &loop->frame, event);
    }
}

/* A key or click ends a demonstration, or the computer's pause, and then does its work, unless that
 * would dismiss a result that has not been seen yet. */
static void interrupt_pause(Loop *loop, const Event *event) {
    const Hit *hit =
        event->kind == EVENT_CLICK ? frame_find(&loop->frame, event->x, event->y) : NULL;
    const Event meant =
        hit != NULL && hit->kind == HIT_KEY ? (Event){.kind = EVENT_KEY, .key = hit->key} : *event;
    const bool was_watching = scene_question(app_scene(loop->app))->ask == ASK_WATCH;
    while (scene_goes_on_by_itself(app_scene(loop->app))) {
        end_pause(loop);
    }
    const bool confirms = meant.kind == EVENT_KEY && steer_of_key(meant.key) == STEER_CONFIRM;
    if ((was_watching || scene_question(app_scene(loop->app))->ask == ASK_CHOICE) &&
        (confirms || meant.kind == EVENT_CLICK)) {
        return;
    }
    draw_frame(&loop->frame, loop->app);
    motion_stop(&loop->frame.motion);
    steer_unless_held(loop, &meant);
}

static void handle_input(Loop *loop, const Event *event) {
    if (loop->frame.too_small) {
        if (event->kind == EVENT_KEY && command_has_key(&command_quit, event->key)) {
            dispatch_command(loop->app, &command_quit);
        }
        return;
    }
    text_clear(&loop->app->notice);
    if (scene_goes_on_by_itself(app_scene(loop->app))) {
        interrupt_pause(loop, event);
    } else {
        steer_unless_held(loop, event);
    }
}

static void handle_event(Loop *loop, const Event *event, ScreenEnd *end) {
    if (event->kind == EVENT_TIMEOUT && loop->frame.motion.running) {
        return; /* only its next frame is due */
    }
    motion_stop(&loop->frame.motion);
    const Scene *scene = app_scene(loop->app);
    switch (event->kind) {
    case EVENT_TIMEOUT:
        if (scene_goes_on_by_itself(scene)) {
            end_pause(loop);
        } else if (scene->working || scene->wakes_at != 0) {
            dispatch_command(loop->app, &command_work);
        }
        break;
    case EVENT_SIGNAL: {
        const int64_t before = clock_now_ms();
        end->signal = terminal_handle_signals();
        clock_forget_since(before);
        break;
    }
    case EVENT_HANG_UP:
        end->signal = signals_take().fatal;
        end->hung_up = true;
        break;
    case EVENT_REDRAW:
        terminal_repaint();
        break;
    default:
        handle_input(loop, event);
    }
}

/* In place of the key bar, since no key does anything meanwhile. */
static void show_progress(const char *line) {
    Rect screen = paint_screen();
    const Rect row = rect_cut_bottom(&screen, 1);
    const Rect clip = paint_clip(row);
    paint_fill(row, ROLE_PLAIN, " ");
    paint_centred(row.x, row.y, row.width, ROLE_HINT, line);
    paint_clip(clip);
    terminal_show(-1, 0);
}

bool screen_prepare(Error *advice) {
    say_names_for_width(terminal_columns());
    if (!terminal_has_unicode()) {
        typeset_in_ascii();
    }
    return terminal_can_address_cursor(advice);
}

bool screen_run(App *app, ScreenOptions look, ScreenEnd *end) {
    if (app_scene(app) == NULL || !terminal_open()) {
        return false;
    }
    theme_init(look.color, look.ascii || !terminal_has_unicode());
    long_work_show_by(show_progress);

    Loop loop = {.app = app, .frame.motion.enabled = look.animation};
    pass_unseen(app);
    const size_t mark = phrase_mark();
    for (Scene *scene; (scene = app_scene(app)) != NULL && end->signal == 0 && !end->hung_up;) {
        if (scene_goes_on_by_itself(scene) && !look.animation) {
            end_pause(&loop);
            continue;
        }
        const int date_ms = app_follow_date(app);
        motion_tick(&loop.frame.motion, clock_now_ms());
        draw_frame(&loop.frame, app);
        terminal_show(loop.frame.caret_x, loop.frame.caret_y);
        phrase_release(mark);
        const int idle_ms = app_tick(app) ? SECOND_MS : date_ms;
        const Event event =
            events_next(&loop.input, patience(&loop, scene, idle_ms), scene_is_typing(scene));
        handle_event(&loop, &event, end);
        pass_unseen(app);
    }
    long_work_show_by(NULL);
    terminal_close();
    frame_finish(&loop.frame);
    events_finish(&loop.input);
    return true;
}
