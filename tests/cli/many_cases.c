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

/* Wythoff's traps here are 0 0, 1 2 and 3 5. */
TEST(games_of_so_many_numbers_need_no_counts) {
    static const char *const cases[][3] = {
        {"wythoff", "1 2\n2 2\n3 5\n0 0\n0 1", "B\nA\nB\nB\nA\n"},
        {"wythoff --cases", "2\n1 2\n2 2", "B\nA\n"},
        {"wythoff --until-end", "0 1\n1 2\n1 0\n0 0", "A\nB\nA\n"},
        {"wythoff", "[1,2] [2,2]", "B\nA\n"},
        {"wythoff --heaps 2", "[1,2,2,2]", "B\nA\n"},
        {"fibonacci", "2 13 10000 1", "B\nB\nA\nB\n"},
        {"fibonacci --until-end", "2 4 0", "B\nA\n"},
        {"fibonacci --each", "2\n2 4", "B\nA\n"},
        {"fibonacci --heaps 2", "13 13 13 12", "A\nB\n"},
        {"nim --heaps 3", "1 2 3\n1 2 4", "B\nA\n"},
        {"nim --heaps 3 --until-end", "0 0 1\n1 2 3\n0 0 0", "A\nB\n"},
        {"coins --cases", "2\n3\n1 2 3\n8\n1 5 6 7 9 12 14 17", "B\nA\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(run(PARAGRAPH("judge", cases[i][0]), cases[i][1]).out, cases[i][2]);
    }
    assert_refused(shell("{ yes '1 2' | head -3000; echo 3; } | nimsum judge wythoff"), 2,
                   "line 3001: each game is 2 numbers, but the last has only 1");
    assert_refused(
        shell("{ yes '1 2' | head -3000; echo 4 4; seq 8; } | nimsum judge coins --heaps 2"), 2,
        "line 3001: two coins are on square 4");
    assert_refused(
        shell("{ yes '1 2' | head -3000; echo 0 0 1 2; } | nimsum judge wythoff --until-end"), 2,
        "line 3001: '1' follows the zeros");
}

/* Two of them would leave a whole number of games, each of the wrong numbers. */
TEST(an_empty_cell_never_shifts_the_games) {
    static const char *const holed[] = {",5\n,7\n", "3,\n4,\n", "3;\r\n4;\r\n", "\t5\n6\t7\n9\t\n",
                                        "3,,5\n4,,7\n"};
    static const char *const whole[] = {"3,5\n4,7\n", "3,5,\n4,7,\n", "3\t5\r\n,\n4\t7",
                                        "3\n\n5 4\n7"};
    for (int before = 0; before <= 3000; before += 1500) {
        const char *script =
            phrase("yes '1 2' | head -%d | cat - input | nimsum judge wythoff", before);
        for (size_t i = 0; i < COUNT_OF(holed); i++) {
            home_write("input", holed[i]);
            assert_refused(shell(script), 2, "follows an empty cell");
        }
        for (size_t i = 0; i < COUNT_OF(whole); i++) {
            home_write("input", whole[i]);
            assert_int_equal(count_in(shell(script).out, "B\n"), before + 2);
        }
    }
}

/* The first way has a quick path through plain cases, and the second has none. */
TEST(json_is_what_solve_prints_and_agrees_with_the_plain_answers) {
    static const char *const games[][2] = {
        {"coins", "3"}, {"turtles", "3"}, {"wythoff", "2"}, {"fibonacci", "1"}, {"nim", "3"}};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        Random random = {i};
        Text input = {0};
        const uint64_t heaps = (uint64_t)(*games[i][1] - '0');
        for (uint64_t number = 0; number < 600 * heaps; number++) {
            text_addf(&input, "%s%c", digits(3 * random_between(&random, 1, 3) - number % heaps),
                      (number + 1) % heaps == 0 ? '\n' : ' ');
        }
        home_write("input", input.data);
        text_finish(&input);
        const Result result =
            shell(phrase("game=%s; nimsum judge $game input --heaps %s --answers true,false >plain "
                         "&& nimsum judge $game input --heaps %s --json >json && sed 's/.*_wins\": "
                         "\\([a-z]*\\).*/\\1/' json | cmp - plain && nimsum solve $game $(tail -1 "
                         "input) --json >last && tail -1 json | cmp - last && wc -l <json",
                         games[i][0], games[i][1], games[i][1]));
        assert_string_equal(result.out, "600\n");
    }
    assert_refused(run("judge wythoff --json", "1 2 3"), 2, "each game is 2 numbers");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(every_case_gets_its_own_answer),
        HOME_TEST(games_of_so_many_numbers_need_no_counts),
        HOME_TEST(an_empty_cell_never_shifts_the_games),
        HOME_TEST(json_is_what_solve_prints_and_agrees_with_the_plain_answers),
        HOME_TEST(a_fault_among_many_cases_has_its_own_line_and_no_answer_is_printed),
        HOME_TEST(each_takes_lists_long_answers_and_any_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
