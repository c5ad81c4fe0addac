/* `judge` on many short cases, which it reads in batches and partly gives back. */
#include "base/random.h"
#include "base/text.h"
#include "support/check.h"
#include "support/home.h"
#include "support/shell.h"

enum { CASES = 30000 };

/* Now and then a number is written in a way that needs thought, and a case is long or empty. */
static void write_cases(bool each, bool until_end, Text *answers) {
    static const char *const gaps[] = {" ",  " ",  " ",  "\n",         "\r\n",
                                       "\t", "  ", ", ", " # a note\n"};
    Random random = {each};
    Text input = {0};
    text_add(&input, until_end ? "" : phrase("%d\n", CASES));
    for (int i = 0; i < CASES; i++) {
        const uint64_t least = until_end ? 1 : 0;
        const uint64_t count = each ? 1 : random_between(&random, least, i % 997 == 0 ? 3000 : 4);
        uint64_t sum = 0;
        text_add(&input, each ? "" : phrase("%s\n", digits(count)));
        for (uint64_t heap = 0; heap < count; heap++) {
            const uint64_t size = random_between(&random, least, i % 2 == 0 ? 9 : UINT32_MAX);
            const bool is_odd = random_between(&random, 0, 3000) == 0;
            text_addf(&input, "%s%s%s", is_odd ? "+" : "", digits(size),
                      gaps[random_between(&random, 0, COUNT_OF(gaps) - (is_odd ? 1 : 2))]);
            sum ^= size % 7 / 2;
        }
        text_add(answers, sum != 0 ? "First\n" : "Second\n");
    }
    home_write("input", input.data);
    text_finish(&input);
}

/* Under this set a size is worth its remainder by 7, halved. */
TEST(every_case_gets_its_own_answer) {
    for (int form = 0; form < 4; form++) {
        Text answers = {0};
        write_cases(form % 2 == 1, form / 2 == 1, &answers);
        const Result result =
            run(PARAGRAPH("judge nim input --take 2-5 --answers First,Second",
                          form % 2 == 1 ? "--each" : "", form / 2 == 1 ? "--until-end" : "--cases"),
                "");
        assert_string_equal(result.err, "");
        assert_true(strcmp(result.out, answers.data) == 0);
        text_finish(&answers);
    }
}

TEST(a_fault_among_many_cases_has_its_own_line_and_no_answer_is_printed) {
    assert_refused(shell("{ echo 5000; seq 2999; echo 1000001; seq 2000; } | "
                         "nimsum judge nim --rule grundy --each"),
                   2, "line 3001: a heap of 1000001 is too large");
    assert_refused(
        shell("{ echo 3000; yes '2 1 2' | head -2999; echo 3 1 2; } | nimsum judge nim --cases"), 2,
        "line 3001: the count '3' promises 3 numbers, but only 2 follow");
    assert_refused(shell("{ echo 2000; seq 3000; } | nimsum judge nim --each"), 2,
                   "line 2002: '2001' is left over");
}

TEST(each_takes_lists_long_answers_and_any_game) {
    assert_string_equal(run("judge nim --take 2,3,5 --each", "[1, 2, 7] [] [9]").out,
                        "B\nA\nB\nA\n");
    assert_string_equal(run("judge chalkboard --ends --each", "3 0 1 0").out,
                        "true\nfalse\ntrue\n");
    assert_string_equal(run("judge nim --each", "0").out, "");
    assert_string_equal(
        run("judge nim --each --answers 'The player who begins is the winner here,No'", "3 0 1 0\n")
            .out,
        "No\nThe player who begins is the winner here\nNo\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(every_case_gets_its_own_answer),
        HOME_TEST(a_fault_among_many_cases_has_its_own_line_and_no_answer_is_printed),
        HOME_TEST(each_takes_lists_long_answers_and_any_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
