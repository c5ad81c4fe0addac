#include "base/date.h"

#include <string.h>
#include <time.h>

#include "base/language.h"
#include "base/number.h"
#include "base/phrase.h"
#include "base/reading/full_width.h"

enum { MONTHS = 12, FIRST_WEEKDAY = 3 };

/* Counted here, and not by timegm, whose seconds may run out in 2038. Every fourth of these years
 * is a leap year. */
static int days_in(int year, int month) {
    static const int days[MONTHS] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    return days[month - 1] + (month == 2 && year % 4 == 0 ? 1 : 0);
}

static void step_month(DateParts *parts) {
    parts->year += parts->month / MONTHS;
    parts->month = parts->month % MONTHS + 1;
}

DateParts date_parts(Date date) {
    DateParts parts = {FIRST_YEAR, 1, date, (date - 1 + FIRST_WEEKDAY) % WEEK_DAYS};
    for (; parts.day > days_in(parts.year, parts.month); step_month(&parts)) {
        parts.day -= days_in(parts.year, parts.month);
    }
    return parts;
}

static bool date_of(DateParts wanted, Date *date, Error *error) {
    if (wanted.year < FIRST_YEAR || wanted.year > LAST_YEAR) {
        return error_set(error, _("there are daily games from %1$d to %2$d, and none in %3$d"),
                         FIRST_YEAR, LAST_YEAR, wanted.year);
    }
    *date = wanted.day;
    for (DateParts at = {FIRST_YEAR, .month = 1}; at.year < wanted.year || at.month < wanted.month;
         step_month(&at)) {
        *date += days_in(at.year, at.month);
    }
    return true;
}

/* Steps past its digits and then past `end`. Returns 0 unless they are as they should be. */
static int read_part(const char **text, size_t fewest, size_t most, char end) {
    const size_t size = strspn(*text, "0123456789");
    uint64_t number = 0;
    if (size < fewest || size > most || (*text)[size] != end ||
        number_parse(*text, size, UINT16_MAX, &number) != NUMBER_OK) {
        return 0;
    }
    *text += size + (end != '\0' ? 1 : 0);
    return (int)number;
}

bool date_parse(const char *text, Date *date, Error *error) {
    const char *rest = squeezed(narrowed(text));
    DateParts parts = {.year = read_part(&rest, 4, 4, '-')};
    parts.month = read_part(&rest, 1, 2, '-');
    parts.day = read_part(&rest, 1, 2, '\0');
    if (parts.year == 0 || parts.month < 1 || parts.month > MONTHS || parts.day < 1 ||
        parts.day > days_in(parts.year, parts.month)) {
        return error_set(error,
                         _("%s is not a date; give the year, month and day, as in 2026-12-31"),
                         quoted(text));
    }
    return date_of(parts, date, error);
}

const char *date_text(Date date) {
    const DateParts parts = date_parts(date);
    return phrase("%d-%02d-%02d", parts.year, parts.month, parts.day);
}

bool date_today(Date *date, Error *error) {
    struct tm now = {0};
    tzset();
    (void)localtime_r(&(time_t){time(NULL)}, &now); /* a failure leaves 1900, which is refused */
    return date_of((DateParts){now.tm_year + 1900, now.tm_mon + 1, now.tm_mday, 0}, date, error);
}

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

const char *date_say_month(Date date) {
    const DateParts parts = date_parts(date);
    /* TRANSLATORS: The month's name and the year. */
    return phrase(C_("date", "%1$s %2$d"), say_month(parts.month), parts.year);
}

const char *date_say(Date date) {
    const DateParts parts = date_parts(date);
    /* TRANSLATORS: The weekday's name, the day, the month's name and the year. */
    return phrase(C_("date", "%1$s %2$d %3$s %4$d"), say_weekday(parts.weekday), parts.day,
                  say_month(parts.month), parts.year);
}
