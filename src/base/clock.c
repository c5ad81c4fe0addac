#include "base/clock.h"

#include <string.h>

#include "base/language.h"
#include "base/letters.h"

/* Time asleep must not be charged to a player, and macOS's monotonic clock counts it. */
#ifdef __APPLE__
#define WAKING_CLOCK CLOCK_UPTIME_RAW
#else
#define WAKING_CLOCK CLOCK_MONOTONIC
#endif

static _Atomic int64_t forgotten_ms;

int64_t clock_now_ms(void) {
    struct timespec now = {0};
    (void)clock_gettime(WAKING_CLOCK, &now);
    return (int64_t)now.tv_sec * SECOND_MS + now.tv_nsec / 1000000 - forgotten_ms;
}

void clock_forget_since(int64_t then_ms) {
    forgotten_ms += clock_now_ms() - then_ms;
}

enum { MONTHS = 12, TM_FIRST_YEAR = 1900, DAY_SECONDS = 24 * 60 * 60 };

/* Days are counted in UTC, where all are equally long. */
static time_t day_before_first(void) {
    return timegm(&(struct tm){.tm_year = FIRST_YEAR - TM_FIRST_YEAR});
}

DateParts date_parts(Date date) {
    struct tm day = {.tm_year = FIRST_YEAR - TM_FIRST_YEAR, .tm_mday = date};
    (void)timegm(&day); /* which carries the days over into months and years */
    return (DateParts){day.tm_year + TM_FIRST_YEAR, day.tm_mon + 1, day.tm_mday,
                       (day.tm_wday + WEEK_DAYS - 1) % WEEK_DAYS};
}

static bool date_of(struct tm day, Date *date, Error *error) {
    const int year = day.tm_year + TM_FIRST_YEAR;
    if (year < FIRST_YEAR || year > LAST_YEAR) {
        return error_set(error, _("the calendar runs from %1$d to %2$d, so it has no day in %3$d"),
                         FIRST_YEAR, LAST_YEAR, year);
    }
    *date = (Date)((timegm(&day) - day_before_first()) / DAY_SECONDS);
    return true;
}

/* strptime lets the year 26 through, and the 31st of April, which timegm then moves to May. */
bool date_parse(const char *text, Date *date, Error *error) {
    const char *plain = squeezed(narrowed(text));
    struct tm day = {0};
    const char *rest = strptime(plain, "%Y-%m-%d", &day);
    const int month = day.tm_mon;
    if (rest == NULL || *rest != '\0' || strcspn(plain, "-") != strlen("2026") ||
        timegm(&day) == -1 || day.tm_mon != month) {
        return error_set(error,
                         _("%s is not a date; give the year, month and day, as in 2026-12-31"),
                         quoted(text));
    }
    return date_of(day, date, error);
}

const char *date_text(Date date) {
    const DateParts parts = date_parts(date);
    return phrase("%d-%02d-%02d", parts.year, parts.month, parts.day);
}

/* A failure leaves 1900, which is outside the calendar. */
static struct tm local_time(time_t when) {
    struct tm local = {0};
    tzset();
    (void)localtime_r(&when, &local);
    return local;
}

bool date_today(Date *date, Error *error) {
    return date_of(local_time(time(NULL)), date, error);
}

int date_seconds_left(void) {
    const struct tm now = local_time(time(NULL));
    return max_int(DAY_SECONDS - (now.tm_hour * 60 + now.tm_min) * 60 - now.tm_sec, 1);
}

/* Not strftime's names, which follow the locale and so can be in another language. */
static const char *say_weekday(int weekday) {
    static const char *const names[WEEK_DAYS] = {N_("Monday"),   N_("Tuesday"), N_("Wednesday"),
                                                 N_("Thursday"), N_("Friday"),  N_("Saturday"),
                                                 N_("Sunday")};
    return _(names[weekday]);
}

static const char *say_month(int month) {
    static const char *const names[MONTHS] = {N_("January"), N_("February"), N_("March"),
                                              N_("April"),   N_("May"),      N_("June"),
                                              N_("July"),    N_("August"),   N_("September"),
                                              N_("October"), N_("November"), N_("December")};
    return _(names[month - 1]);
}

const char *date_say(Date date) {
    const DateParts parts = date_parts(date);
    /* TRANSLATORS: The weekday's name, the day, the month's name and the year. */
    return phrase(C_("date", "%1$s %2$d %3$s %4$d"), say_weekday(parts.weekday), parts.day,
                  say_month(parts.month), parts.year);
}

const char *dated(time_t when, TimeForm form) {
    const struct tm local = local_time(when);
    char text[sizeof "-2147481748-12-29-140500"];
    const size_t length = strftime(text, sizeof text,
                                   form == TIME_AS_DATE  ? "%F"
                                   : form == TIME_OF_DAY ? "%R"
                                                         : "%F-%H%M%S",
                                   &local);
    return phrase("%.*s", (int)length, text);
}

const char *date_say_day_of(time_t when) {
    Date day = 0;
    Date today = 0;
    if (date_of(local_time(when), &day, NULL) && date_today(&today, NULL) &&
        (day == today || day + 1 == today)) {
        return day == today ? _("Today") : _("Yesterday");
    }
    return dated(when, TIME_AS_DATE);
}
