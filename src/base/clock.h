/* Time: the clock, and the calendar. */
#pragma once

#include <time.h>

#include "base/error.h"

enum { SECOND_MS = 1000 };

/* From no particular moment, and not counting the time that the program was suspended. */
int64_t clock_now_ms(void);

/* Takes the time since then off the clock, for a suspend. Safe in a signal handler. */
void clock_forget_since(int64_t then_ms);

/* A day of the calendar. 1 is the first of January 2026. 0 is no day. */
typedef int Date;
enum { FIRST_YEAR = 2026, LAST_YEAR = 2099, WEEK_DAYS = 7 };

typedef struct {
    int year;
    int month;   /* from 1 */
    int day;     /* from 1 */
    int weekday; /* from 0, for Monday */
} DateParts;

DateParts date_parts(Date date);

/* As YYYY-MM-DD. */
bool date_parse(const char *text, Date *date, Error *error);
const char *date_text(Date date);

/* The local one. Fails if the computer's clock is outside those years. */
bool date_today(Date *date, Error *error);

/* Until the local date changes, unless the clocks do so first. */
int date_seconds_left(void);

/* "Tuesday 29 December 2026". */
const char *date_say(Date date);

/* A local time: as "2026-12-29", as "14:05", or in full for a file's name. */
typedef enum { TIME_AS_DATE, TIME_OF_DAY, TIME_FOR_A_FILE } TimeForm;
const char *dated(time_t when, TimeForm form);

/* "Today", "Yesterday" or "2026-12-29". */
const char *date_say_day_of(time_t when);
