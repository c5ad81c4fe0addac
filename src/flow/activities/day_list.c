/* Choosing a day's game, from today backwards. A missed day can be played like any other. */
#include "base/language.h"
#include "base/phrase.h"
#include "flow/activities/activities.h"

enum { FIRST_SHOWN = 4 * WEEK_DAYS, ID_EARLIER = 0 };

typedef struct {
    Activity activity;
    Date today;
    int shown;
} DayList;

void daily_open(App *app, Date date) {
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

void daily_open_today(App *app) {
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
        const DayLog log = day_logs_get(&app_progress(activity->app)->days, date);
        Item *item = scene_add_item(scene, ITEM_ENTRY, date_say(date),
                                    log.tries > 0 ? day_log_share(&log, 1) : "");
        item->id = (size_t)date;
        item->done = day_log_is_solved(&log);
    }
    if (list->today > list->shown) {
        scene_add_named(scene, ITEM_ENTRY, N_("Earlier days"), "")->id = ID_EARLIER;
    }
}

static bool act(Activity *activity, const Action *action) {
    if (action->request != REQUEST_PICK) {
        return false;
    }
    const size_t id = scene_selected(&activity->scene)->id;
    if (id == ID_EARLIER) {
        ((DayList *)activity)->shown *= 2;
        wake(activity);
    } else {
        daily_open(activity->app, (Date)id);
    }
    return true;
}

/* One that lies just under what is closing serves again. */
void day_list_open(App *app) {
    static const ActivityType type = {.act = act, .wake = wake, .is_dated = true};
    if (app->top->below != NULL && app->top->below->type == &type) {
        return;
    }
    DayList *list = app_push(app, &type, sizeof(DayList), SCENE_LIST);
    list->shown = FIRST_SHOWN;
    list->activity.scene.list.has_ticks = true;
    wake(&list->activity);
}
