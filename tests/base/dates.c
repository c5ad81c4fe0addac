/* Dates, against a calendar that is counted out here. */
#include "base/clock.h"
#include "support/check.h"

TEST(every_day_has_its_number_and_its_weekday) {
    static const int lengths[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    enum { THURSDAY = 3 };
    Date expected = 0;
    for (int months = 0; months < 12 * (LAST_YEAR + 1 - FIRST_YEAR); months++, phrase_release(0)) {
        const int year = FIRST_YEAR + months / 12;
        const int month = months % 12 + 1;
        const int length = lengths[month - 1] + (month == 2 && year % 4 == 0 ? 1 : 0);
        Date date = 0;
        for (int day = 1; day <= length; day++) {
            const char *text = phrase("%d-%02d-%02d", year, month, day);
            assert_true(date_parse(text, &date, NULL));
            assert_int_equal(date, ++expected);
            assert_string_equal(date_text(date), text);
            assert_int_equal(date_parts(date).weekday, (date - 1 + THURSDAY) % WEEK_DAYS);
            char said[40];
            const struct tm parts = {.tm_year = year - 1900,
                                     .tm_mon = month - 1,
                                     .tm_mday = day,
                                     .tm_wday = (date + THURSDAY) % WEEK_DAYS};
            assert_true(strftime(said, sizeof said, "%A %e %B %Y", &parts) > 0);
            assert_string_equal(date_say(date), squeezed(said));
        }
        assert_false(date_parse(phrase("%d-%d-%d", year, month, length + 1), &date, NULL));
    }
}

TEST(only_a_whole_date_is_read) {
    static const char *const wrong[] = {"",        "26-01-05",    "2026-13-01", "2026-01-00",
                                        "2026-01", "2026-01-05x", "05/01/2026", "2026-01-005"};
    Date date = 0;
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        Error error = "";
        assert_false(date_parse(wrong[i], &date, &error));
        assert_has(error, "is not a date");
    }
    assert_true(date_parse(" ２０２６－１－５ ", &date, NULL));
    assert_string_equal(date_say(date), "Monday 5 January 2026");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_day_has_its_number_and_its_weekday),
        cmocka_unit_test(only_a_whole_date_is_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
