/* The ways to a day's game. They are listed from today backwards, and a missed day can be played
 * like any other. */
#include "app/mode.h"
#include "base/grammar.h"
#include "base/language.h"
#include "modes/daily/gate.h"
#include "modes/daily/notebook.h"
#include "modes/daily/sphinx.h"

enum { FIRST_SHOWN = 4 * WEEK_DAYS, ID_EARLIER = 0 };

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

static void daily_open_today(App *app) {
    Date today = 0;
    if (find_today(app, &today)) {
        gate_open(app, today);
    }
}

static const char *say_stars(const App *app, unsigned stars) {
    return app_either(app, stars_say_row(stars, false), stars_say_row(stars, true));
}

static bool has_tried(const DayLog *log) {
    return log->efforts[RIDDLE_ONE_HEAP].tries + log->efforts[RIDDLE_TWO_HEAPS].tries +
               log->efforts[RIDDLE_FULL_BOARD].tries >
           0;
}

static void wake(Activity *activity) {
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
        wake(activity);
    } else {
        gate_open(activity->app, (Date)id);
    }
}

static const Binding bindings[] = {
    {&command_pick, .run = open_selected},
    {0},
};

/* One that lies just under what is closing serves again. */
static void day_list_open(App *app) {
    static const ActivityType type = {bindings, .wake = wake, .is_dated = true};
    if (app->top->below != NULL && app->top->below->type == &type) {
        return;
    }
    DayList *list = app_push(app, &type, sizeof(DayList), SCENE_LIST);
    list->shown = FIRST_SHOWN;
    list->activity.scene.list.has_ticks = true;
    wake(&list->activity);
}

static void leave_for_days(void *self) {
    Activity *activity = self;
    gate_leave(activity);
    day_list_open(activity->app);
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
    (day_log_first_unsolved(&log) == RIDDLE_COUNT ? day_list_open : daily_open_today)(app);
}

static Status open_daily(App *app, const Options *options, Error *error) {
    Date date = 0;
    if (options->operand_count > 0 ? !date_parse(options->operands[0], &date, error)
                                   : !date_today(&date, error)) {
        return STATUS_USAGE;
    }
    gate_open(verb_begin(app), date);
    return STATUS_DONE;
}

static const Verb daily_verb = {"daily", NC_("argument", "[YYYY-MM-DD]"), 1,
                                N_("play today's game, or that day's"), .open = open_daily};

const Mode daily_mode = {
    .verbs = (const Verb *const[]){&daily_verb, NULL},
    .entry = &(const MenuEntry){N_("Today"), "daily", .say_about = say_today, .open = open_today},
    .commands = (const Command *const[]){&command_notebook, &command_note, &command_face,
                                         &command_try_size, &command_riddle, &command_days, NULL},
    .answers = (const Binding[]){{&command_days, .run = leave_for_days},
                                 {&command_face, .run = gate_play},
                                 {&command_notebook, .run_with = gate_open_notebook},
                                 {&command_note, .run_with = gate_open_notebook},
                                 {&command_try_size, .run_with = gate_try_size},
                                 {&command_riddle, .run_with = gate_change_riddle},
                                 {0}},
    .contests = (const Contest *const[]){&daily_contest, NULL},
    .progress = &day_logs_part,
};
