/* The ways into the daily game, and from one of its scenes to another. */
#include "app/mode.h"
#include "base/grammar.h"
#include "base/language.h"
#include "base/number.h"
#include "modes/daily/notebook.h"
#include "modes/daily/notebook_page.h"
#include "modes/daily/sphinx.h"
#include "modes/daily/warm_up.h"
#include "ui/line/typed.h"

static const Riddle *riddle_in(const Activity *activity) {
    return &((const Notebook *)activity->scene.subject)->riddle;
}

/* Only a game that is still open stays under what comes next. */
static void make_way(Activity *activity) {
    activity->closed = !sphinx_is_waiting(activity);
}

/* A note or a hint that was asked for elsewhere is passed on to it. */
static void go_to_notebook(void *self, const Action *action) {
    Activity *activity = self;
    make_way(activity);
    Activity *page = notebook_open(activity->app, riddle_in(activity), 0);
    bindings_run(page->type->bindings, page, action);
}

/* At that day's first unsolved riddle, or else its last. */
static void open_day(App *app, Date date) {
    const DayLog log = day_log_of(app_progress(app), date);
    warm_up_open(app, date,
                 (RiddleKind)min_int((int)day_log_first_unsolved(&log), RIDDLE_FULL_BOARD));
}

/* Closes it, and any game that it lies over. */
static void leave_riddle(Activity *activity) {
    activity->closed = true;
    if (sphinx_is_waiting(activity->below)) {
        activity->below->closed = true;
    }
}

static void play_riddle(void *self) {
    Activity *activity = self;
    activity->closed = true;
    if (!sphinx_is_waiting(activity->below)) {
        sphinx_open(activity->app, riddle_in(activity));
    }
}

/* With no size, the one that is on show. */
static void try_size(void *self, const Action *action) {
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
static void change_riddle(void *self, const Action *action) {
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
    leave_riddle(activity);
    warm_up_open(activity->app, notebook->riddle.date, (RiddleKind)kind);
}

enum { FIRST_SHOWN = 4 * WEEK_DAYS, ID_EARLIER = 0 };

/* From today backwards. A missed day can be played like any other. */
typedef struct {
    Activity activity;
    Date today;
    int shown;
} DayList;

static bool find_today(App *app, Date *today) {
    const bool before = app_begin_notice(app);
    Error error = NULL;
    const bool found = date_today(today, &error);
    app_end_notice(before);
    if (!found) {
        app_notify(app, error);
    }
    return found;
}

static const char *say_stars(const App *app, unsigned stars) {
    return app_either(app, stars_say_row(stars, false), stars_say_row(stars, true));
}

static bool has_tried(const DayLog *log) {
    return log->efforts[RIDDLE_ONE_HEAP].tries + log->efforts[RIDDLE_TWO_HEAPS].tries +
               log->efforts[RIDDLE_FULL_BOARD].tries >
           0;
}

static void list_days(Activity *activity) {
    DayList *list = (DayList *)activity;
    find_today(activity->app, &list->today);
    Scene *scene = &activity->scene;
    scene_set_title(scene, _("Daily games"));
    scene_clear_items(scene);
    for (Date date = list->today; date > max_int(list->today - list->shown, 0); date--) {
        const DayLog log = day_log_of(app_progress(activity->app), date);
        const unsigned stars = day_log_stars(&log);
        Item *item = scene_add_item(scene, ITEM_ENTRY, date_say(date),
                                    stars != 0        ? say_stars(activity->app, stars)
                                    : has_tried(&log) ? _("not solved yet")
                                                      : "");
        item->id = (size_t)date;
        item->done = stars != 0;
    }
    if (list->today > list->shown) {
        scene_add_named(scene, ITEM_ENTRY, N_("Earlier days"), "")->id = ID_EARLIER;
    }
}

static void open_selected(void *self) {
    Activity *activity = self;
    const size_t id = scene_selected(&activity->scene)->id;
    if (id == ID_EARLIER) {
        ((DayList *)activity)->shown *= 2;
        list_days(activity);
    } else {
        open_day(activity->app, (Date)id);
    }
}

/* A list that lies just under the closing scene serves again. */
static void open_day_list(App *app) {
    static const Binding bindings[] = {{&command_pick, .run = open_selected}, {0}};
    static const ActivityType type = {bindings, .wake = list_days, .is_dated = true};
    if (app->top->below != NULL && app->top->below->type == &type) {
        return;
    }
    DayList *list = app_push(app, &type, sizeof(DayList), SCENE_LIST);
    list->shown = FIRST_SHOWN;
    list->activity.scene.list.has_ticks = true;
    list_days(&list->activity);
}

static void leave_for_days(void *self) {
    Activity *activity = self;
    leave_riddle(activity);
    open_day_list(activity->app);
}

static DayLog log_of_today(App *app) {
    return day_log_of(app_progress(app), app->today);
}

static const char *say_today(App *app) {
    const DayLog log = log_of_today(app);
    const unsigned stars = day_log_stars(&log);
    if (stars != 0) {
        return with_aside(day_log_first_unsolved(&log) < RIDDLE_COUNT
                              ? _("solved, with more to try")
                              : _("a new rule comes tomorrow"),
                          say_stars(app, stars));
    }
    return has_tried(&log) ? _("not solved yet, so try again") : _("a new rule from the Sphinx");
}

/* Once today has its three stars, the other days are what is left to do. */
static void open_today(App *app) {
    const DayLog log = log_of_today(app);
    Date today = 0;
    if (day_log_first_unsolved(&log) == RIDDLE_COUNT) {
        open_day_list(app);
    } else if (find_today(app, &today)) {
        open_day(app, today);
    }
}

static Status open_daily(App *app, const Options *options, Error *error) {
    Date date = 0;
    if (options->operand_count > 0 ? !date_parse(options->operands[0], &date, error)
                                   : !date_today(&date, error)) {
        return STATUS_USAGE;
    }
    open_day(verb_begin(app), date);
    return STATUS_DONE;
}

static const Verb daily_verb = {"daily", NC_("argument", "[YYYY-MM-DD]"), 1,
                                N_("play today's game, or that day's"), .open = open_daily};

const Mode daily_mode = {
    .verbs = (const Verb *const[]){&daily_verb, NULL},
    .entry = &(const MenuEntry){N_("Today"), "daily", .say_about = say_today, .open = open_today},
    .commands = (const Command *const[]){&command_notebook, &command_note, &command_play_riddle,
                                         &command_try_size, &command_riddle, &command_days, NULL},
    .answers = (const Binding[]){{&command_days, .run = leave_for_days},
                                 {&command_play_riddle, .run = play_riddle},
                                 {&command_notebook, .run_with = go_to_notebook},
                                 {&command_note, .run_with = go_to_notebook},
                                 {&command_try_size, .run_with = try_size},
                                 {&command_riddle, .run_with = change_riddle},
                                 {0}},
    .contests = (const Contest *const[]){&daily_contest, NULL},
    .progress = &day_logs_part,
};
