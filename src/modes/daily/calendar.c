/* The ways to a day's game. They are listed from today backwards, and a missed day can be played
 * like any other. */
#include "app/mode.h"
#include "base/language.h"
#include "modes/daily/notebook.h"
#include "modes/daily/notebook_page.h"
#include "modes/daily/riddle.h"

enum { FIRST_SHOWN = 4 * WEEK_DAYS, ID_EARLIER = 0 };

typedef struct {
    Activity activity;
    Date today;
    int shown;
} DayList;

/* A day's game begins with its notebook. */
static void daily_open(App *app, Date date) {
    const Daily daily = daily_of(date);
    notebook_open(app, &daily, false);
}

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
        daily_open(app, today);
    }
}

static void wake(Activity *activity) {
    DayList *list = (DayList *)activity;
    find_today(activity->app, &list->today);
    Scene *scene = &activity->scene;
    scene_set_title(scene, _("Daily games"));
    scene_clear_items(scene);
    for (Date date = list->today; date > max_int(list->today - list->shown, 0); date--) {
        const DayLog log = day_log_of(app_progress(activity->app), date);
        Item *item = scene_add_item(scene, ITEM_ENTRY, date_say(date),
                                    log.tries > 0 ? day_log_share(&log, 1) : "");
        item->id = (size_t)date;
        item->done = day_log_is_solved(&log);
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
        daily_open(activity->app, (Date)id);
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
    activity->closed = true;
    day_list_open(activity->app);
}

static void open_notebook(void *self) {
    Activity *game = self;
    const Notebook *notebook = game->scene.subject;
    game->closed = match_is_over(game->scene.board.match);
    notebook_open(game->app, &notebook->daily, !game->closed);
}

static DayLog log_of_today(App *app) {
    return day_log_of(app_progress(app), app->today);
}

static const char *say_today(App *app) {
    const DayLog log = log_of_today(app);
    if (day_log_is_solved(&log)) {
        return _("solved, and a new one comes tomorrow");
    }
    return log.tries > 0 ? _("not solved yet, so try again") : _("a new rule from the Sphinx");
}

/* Once today's game is solved, the other days are what is left to do. */
static void open_today(App *app) {
    const DayLog log = log_of_today(app);
    (day_log_is_solved(&log) ? day_list_open : daily_open_today)(app);
}

static Status open_daily(App *app, const Options *options, Error *error) {
    Date date = 0;
    if (options->operand_count > 0 ? !date_parse(options->operands[0], &date, error)
                                   : !date_today(&date, error)) {
        return STATUS_USAGE;
    }
    daily_open(verb_begin(app), date);
    return STATUS_DONE;
}

static const Verb daily_verb = {"daily", NC_("argument", "[YYYY-MM-DD]"), 1,
                                N_("play today's game, or that day's"), .open = open_daily};

const Mode daily_mode = {
    .verbs = (const Verb *const[]){&daily_verb, NULL},
    .entry = &(const MenuEntry){N_("Today"), "daily", .say_about = say_today, .open = open_today},
    .commands = (const Command *const[]){&command_notebook, &command_note, &command_face,
                                         &command_try_size, &command_days, NULL},
    .answers = (const Binding[]){{&command_days, .run = leave_for_days},
                                 {&command_notebook, .run = open_notebook},
                                 {0}},
    .contests = (const Contest *const[]){&daily_contest, NULL},
    .progress = &day_logs_part,
};
