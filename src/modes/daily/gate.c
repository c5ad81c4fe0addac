#include "modes/daily/gate.h"

#include "app/board.h"
#include "base/language.h"
#include "base/number.h"
#include "coach/sentences.h"
#include "modes/daily/notebook.h"
#include "modes/daily/notebook_page.h"
#include "modes/daily/sphinx.h"
#include "modes/daily/warm_up.h"
#include "ui/line/printed.h"
#include "ui/line/typed.h"
#include "ui/presenter.h"

typedef struct {
    Activity activity;
    Notebook notebook;
    Match match;
} Gate;

static bool print_gate(Text *out, const Scene *scene) {
    const Notebook *notebook = scene->subject;
    const BoardScene *board = &scene->board;
    if ((scene->fresh & FRESH_TITLE) == 0) {
        return false;
    }
    line_add_rules(out, scene);
    text_add_line(out, say_board_line(board->analysis.board));
    text_add_line(out, text_str(&scene->title));
    line_add_heading(out, scene);
    text_add_line(out, say_rule_in(board->match));
    line_add_speech(out, board);
    line_add_note(out, board);
    if (day_log_stars(&notebook->log) != 0) {
        day_log_add_share(out, &notebook->log);
    }
    return true;
}

static void show_solved(Gate *gate) {
    Scene *scene = &gate->activity.scene;
    const DayLog *log = &gate->notebook.log;
    const bool has_all = day_log_first_unsolved(log) == RIDDLE_COUNT;
    scene->board.stage = STAGE_OUTCOME;
    text_set(&scene->board.speech, _("You have read this riddle already."));
    sphinx_show_stars(&gate->activity, log);
    board_note(scene, TONE_GOOD,
               has_all ? _("You have solved this day") : _("You have solved this riddle"),
               _("You can play it again, but your first win is the one that stands."));
    board_add_choice(scene, has_all ? &command_days : &command_riddle,
                     has_all ? _("Other days") : _("Next riddle"));
}

static void finish(Activity *activity) {
    match_finish(&((Gate *)activity)->match);
}

/* The screen has shown all this by now, so it stops here only for a riddle that is solved. */
static void show_gate(App *app, const Riddle *riddle) {
    static const Binding bindings[] = {{&command_hint, .run_with = gate_open_notebook}, {0}};
    static const ActivityType type = {bindings, .finish = finish};
    static const Presenter presenter = {.print = print_gate};
    Gate *gate = app_push(app, &type, sizeof(Gate), SCENE_BOARD);
    Scene *scene = &gate->activity.scene;
    gate->notebook = notebook_load(app, riddle);
    const bool is_solved = has_bit(day_log_stars(&gate->notebook.log), (int)riddle->kind);
    sphinx_seat(&gate->match, riddle, riddle->heaps, riddle->count, app_player(app)->name);
    scene->board.match = &gate->match;
    scene->board.stage = STAGE_PLAY;
    scene->presenter = &presenter;
    scene->subject = &gate->notebook;
    scene_set_title(scene, sphinx_say_title(riddle->kind));
    board_renew(scene, 0);
    board_ask(scene, ASK_CHOICE, "");
    if (is_solved) {
        show_solved(gate);
    } else {
        text_set(&scene->board.speech, warm_up_say_introduction(riddle));
    }
    board_add_choice(scene, &command_face, is_solved ? _("Play again") : _("Play"));
    board_add_choice(scene, &command_notebook, _("Notebook"));
    scene->board.question.is_unseen = !is_solved;
    scene_offer(scene, (Offers){&command_riddle, &command_days, &command_hint, &command_note,
                                &command_try_size});
    scene_unlist(scene, &command_hint);
    scene_unlist(scene, &command_try_size);
}

static void open_riddle(App *app, Date date, RiddleKind kind) {
    const Riddle riddle = riddle_of(date, kind);
    const DayLog log = day_log_of(app_progress(app), date);
    if (*log.efforts[kind].marks == '\0') {
        warm_up_introduce(app, &riddle, show_gate);
    } else {
        show_gate(app, &riddle);
    }
}

void gate_open(App *app, Date date) {
    const DayLog log = day_log_of(app_progress(app), date);
    open_riddle(app, date,
                (RiddleKind)min_int((int)day_log_first_unsolved(&log), RIDDLE_FULL_BOARD));
}

static const Riddle *riddle_in(const Activity *activity) {
    return &((const Notebook *)activity->scene.subject)->riddle;
}

/* Only a game that is still open stays under what comes next. */
static void make_way(Activity *activity) {
    activity->closed = !sphinx_is_waiting(activity);
}

void gate_leave(Activity *activity) {
    activity->closed = true;
    if (sphinx_is_waiting(activity->below)) {
        activity->below->closed = true;
    }
}

void gate_play(void *self) {
    Activity *activity = self;
    activity->closed = true;
    if (!sphinx_is_waiting(activity->below)) {
        sphinx_open(activity->app, riddle_in(activity));
    }
}

/* A note or a hint that was asked for elsewhere is passed on to it. */
void gate_open_notebook(void *self, const Action *action) {
    Activity *activity = self;
    make_way(activity);
    Activity *page = notebook_open(activity->app, riddle_in(activity), 0);
    bindings_run(page->type->bindings, page, action);
}

/* With no size, the one that is on show. */
void gate_try_size(void *self, const Action *action) {
    Activity *activity = self;
    uint64_t size = activity->scene.board.match->history.start.piles[0];
    if (action->text != NULL && *action->text != '\0' &&
        (!number_read(action->text, NOTEBOOK_SIZES, &size, NULL) || size == 0)) {
        text_set(&activity->scene.refusal,
                 phrase(_("You can try a size from 1 to %d."), NOTEBOOK_SIZES));
        return;
    }
    make_way(activity);
    warm_up_try_size(activity->app, riddle_in(activity), size);
}

/* With no number: the next, which after a win is the next that is unsolved. */
void gate_change_riddle(void *self, const Action *action) {
    Activity *activity = self;
    const Notebook *notebook = activity->scene.subject;
    const RiddleKind unsolved = day_log_first_unsolved(&notebook->log);
    const bool has_won = has_bit(day_log_stars(&notebook->log), (int)notebook->riddle.kind);
    size_t kind =
        has_won && unsolved < RIDDLE_COUNT ? unsolved : (notebook->riddle.kind + 1) % RIDDLE_COUNT;
    Error error = NULL;
    if (action->text != NULL && *action->text != '\0' &&
        !line_read_index(action->text, RIDDLE_COUNT, &kind, &error)) {
        scene_refuse(&activity->scene, error);
        return;
    }
    gate_leave(activity);
    open_riddle(activity->app, notebook->riddle.date, (RiddleKind)kind);
}
