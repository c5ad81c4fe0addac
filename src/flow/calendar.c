#include "flow/calendar.h"

#include <limits.h>

#include "base/language.h"
#include "base/phrase.h"
#include "base/typeset.h"

enum { CALENDAR_MONTHS = 3 };

/* From the Monday of that week, leaving out the days of other months. */
static const char *say_week(const DayLogs *days, Date monday, int month) {
    Text row = {0};
    for (Date date = monday; date < monday + WEEK_DAYS; date++) {
        const DayLog log = day_logs_get(days, date);
        const bool counts = date > 0 && date_parts(date).month == month;
        text_addf(&row, "%2s%s ", counts ? digits((uint64_t)date_parts(date).day) : "",
                  counts && day_log_is_solved(&log) ? typeset("★") : " ");
    }
    return phrase_take(&row);
}

static void add_month(Scene *scene, const DayLogs *days, Date first) {
    const DateParts parts = date_parts(first);
    scene_add_item(scene, ITEM_ROW, "", date_say_month(first));
    /* TRANSLATORS: Over a calendar. Each day begins four columns after the one before. */
    scene_add_item(scene, ITEM_ROW, "", _("Mo  Tu  We  Th  Fr  Sa  Su"));
    for (Date monday = first - parts.weekday;
         monday <= first || date_parts(monday).month == parts.month; monday += WEEK_DAYS) {
        scene_add_item(scene, ITEM_ROW, "", say_week(days, monday, parts.month));
    }
}

/* The latest day before `end` that is solved, or 0. */
static Date find_solved_day(const DayLogs *days, Date end) {
    Date latest = 0;
    for (size_t i = 0; i < days->count; i++) {
        const DayLog *log = &days->items[i];
        latest = log->date < end && day_log_is_solved(log) ? max_int(latest, log->date) : latest;
    }
    return latest;
}

void calendar_add(Scene *scene, const DayLogs *days) {
    Date day = find_solved_day(days, INT_MAX);
    if (day > 0) {
        scene_add_item(scene, ITEM_HEADING, typeset(_("Daily games (★ is solved)")), "");
    }
    for (int months = 0; day > 0 && months < CALENDAR_MONTHS; months++) {
        const Date first = day + 1 - date_parts(day).day;
        add_month(scene, days, first);
        day = find_solved_day(days, first);
    }
}
