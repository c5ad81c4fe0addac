/* `solve`, `judge` and the command line, through the real binary. */
#include "support/check.h"
#include "support/home.h"
#include "support/shell.h"
#include "support/term.h"

TEST(judge_answers_contest_input) {
    static const char *const cases[][3] = {
        {"nim", "3 1 1 1\n", "A\n"},
        {"nim", "4\n1 3\n5\n7", "B\n"},
        {"nim", "0", "B\n"},
        {"nim --misere", "2 1 1", "A\n"},
        {"--max-take 3 nim", "1 8", "B\n"},
        {"nim", "2 18446744073709551615 18446744073709551615", "B\n"},
        {"chalkboard", "[3,2,3]\nnums = [1,2,3] [0,1]\n[]", "false\ntrue\ntrue\ntrue\n"},
        {"nim --cases --answers first,second", "3\n1 5\n2 4 4\n0\n", "first\nsecond\nsecond\n"},
        {"nim --cases", "2 [1] [1,1]", "A\nB\n"},
        {"nim --cases", "0", ""},
        {"stairs --cases", "2\n3\n0 2 1\n3\n5 0 3\n", "A\nB\n"},
        {"kayles", "[1,4] [2,4]", "B\nA\n"},
        {"nim --take $(seq -s, 100),7", "[101] [100]", "B\nA\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Result result = run(phrase("judge %s", cases[i][0]), cases[i][1]);
        assert_string_equal(result.out, cases[i][2]);
        assert_int_equal(result.status, 0);
    }
}

TEST(judge_gives_no_answer_for_a_miscounted_case) {
    assert_refused(run("judge nim", "3 4 5"), 2,
                   "line 1: the count '3' promises 3 numbers, but only 2");
    assert_refused(run("judge nim", "2\n1 2\n9"), 2,
                   "line 3: '9' is left over, after the 2 numbers");
    assert_has(run("judge nim", "2\n1 2\n9").err, "'nimsum solve'");
    assert_has(run("judge nim", "2\n1 2\n9").err, "--cases");
    assert_refused(run("judge nim", "[1,2"), 2, "never closed");
    assert_refused(run("judge nim", ""), 2, "empty");
    assert_refused(run("judge nim --cases", "2\n1 1\n1 1 1"), 2, "'1' is left over");
    assert_refused(run("judge nim --cases", "3\n1 1"), 2, "promises 3 cases, but only 1 follows");
    assert_refused(run("judge nim --cases", "3\n1 5\n2 4 4\n2 7\n"), 2, "line 4: the count '2'");
    assert_refused(run("judge nim", "[1] [2] x"), 2, "'x' is not a number");
    assert_refused(run("judge nim", "Input: 1 1\nOutput: A\nInput: 2 1\n"), 2, "only 1 follows");
}

TEST(judge_counts_every_number_of_a_long_case) {
    assert_string_equal(
        shell("{ echo 5003 2 3; seq 5000; echo 5001; } | nimsum judge nim --misere").out, "B\n");
    assert_string_equal(shell("{ echo 5002 2 3; seq 5000; } | nimsum judge nim --misere").out,
                        "A\n");
    assert_string_equal(
        shell("{ echo 4001; yes 1 | head -4000; echo 2; } | nimsum judge nim --misere").out, "A\n");
    assert_string_equal(
        shell("{ echo 5001; seq 5001 | sed 's/^1$/9/'; } | nimsum judge chalkboard").out,
        "false\n");
}

TEST(judge_reads_cases_until_the_end) {
    assert_string_equal(run("judge nim --until-end", "1 1\n2 4 4\n").out, "A\nB\n");
    assert_string_equal(run("judge nim --until-end", "1\n1\n0\n").out, "A\n");
    assert_string_equal(run("judge nim --until-end", "1 0 [] 1 2").out, "B\nB\nA\n");
    assert_int_equal(run("judge nim --until-end", "1\n1\n0\n").status, 0);
    assert_refused(run("judge nim --until-end", "0\n1 1"), 2, "line 2: '1' follows the count of 0");
    assert_refused(run("judge nim --until-end", "2 1"), 2, "promises 2 numbers, but only 1");
    assert_refused(run("judge nim --until-end --cases", "1 1 1"), 2, "not both");
    assert_refused(run("judge nim", "1 1\n2 4 4\n"), 2, "--until-end");
}

TEST(solve_explains_and_lists_every_move) {
    Result result = run("solve nim 3 4 5", "");
    assert_has(result.out, "The first player wins");
    assert_has(result.out, "Heap 1    3   0   1   1\n");
    assert_has(result.out, "The 2s column holds an odd number of 1s");
    assert_has(result.out, "1 winning move:\n  take 2 from heap 1\n");
    result = run("solve nim --json", "3 4 5");
    assert_has(result.out, "{\"game\": \"nim\", \"first_player_wins\": true, \"xor\": 2, ");
    assert_has(result.out, "\"winning_moves\": [{\"heap\": 1, \"take\": 2}]}\n");
    assert_has(run("solve --json chalkboard 3 1 3 2", "").out,
               "[{\"index\": 2, \"number\": 1}, {\"index\": 4, \"number\": 2}]}");
    assert_has(run("solve --json chalkboard 1 2 3", "").out, "\"winning_moves\": []}");
    assert_has(run("solve nim 4 4 --misere --max-take 3", "").out,
               "  take 3 from heap 1\n  take 3 from heap 2\n");
}

TEST(solve_summarises_long_lists_up_to_its_limit) {
    const Result result = shell("yes 1 | head -n 999999 >f; nimsum solve nim --file f");
    assert_has(result.out, "More than 10 winning moves:");
    assert_between(count_in(result.out, "\n"), 10, 60);
    assert_has(shell("head -n 999 f | nimsum solve nim").out, "... and 989 more");
    assert_refused(shell("yes 1 2>&- | nimsum solve nim"), 2, "the limit is 1000000 numbers");
}

TEST(judge_answers_at_once_what_is_typed_on_a_terminal) {
    Term *term = term_start(80, 24, "judge nim --until-end --answers Won,Lost");
    term_expect(term, "type the numbers");
    term_press(term, "2 4 4\n", "Lost");
    term_press(term, "1 4\n", "Won");
    term_close(term);
}

TEST(system_failures_have_status_1_and_endless_input_is_refused) {
    assert_refused(shell("nimsum judge nim missing"), 1, "missing: No such file");
    assert_refused(shell("nimsum solve nim --file ."), 1, "Is a directory");
    assert_refused(shell("nimsum solve nim 1 >/dev/full"), 1, "No space left");
    assert_refused(shell("yes '[1]' 2>&- | head -99999 | nimsum judge nim >/dev/full"), 1,
                   "No space left");
    assert_refused(shell("nimsum nim 1 >/dev/full"), 1, "No space left");
    assert_refused(shell("nimsum judge nim /dev/zero"), 2, "binary data");
    assert_refused(shell("tr '\\0' 1 </dev/zero 2>&- | nimsum judge nim"), 2, "too long");
    assert_refused(shell("tr '\\0' a </dev/zero 2>&- | nimsum judge nim"), 2, "too long");
    assert_refused(shell("yes 2>&- | nimsum judge nim"), 2, "'y' is not a number");
}

TEST(bad_usage_gets_one_clear_line) {
    static const char *const cases[][2] = {
        {"nim -3", "'-3' is negative"},
        {"nim abc", "'abc' is not a number"},
        {"nim 3 abc", "'abc' is not a number"},
        {"nim 2.5", "'2.5' is a fraction"},
        {"nim 1000000001", "too large; the limit is 1000000000"},
        {"nim $(seq 1001)", "the limit is 1000 numbers"},
        {"nim 0 0", "no stones at all"},
        {"nim 3 '' 4 '#' 5", "'#' begins a comment"},
        {"nim --bogus", "unknown option '--bogus'"},
        {"dance", "'dance' is not known"},
        {"solve", "solve needs a game"},
        {"nim --max-take 0", "--max-take: '0' allows no move"},
        {"nim --take ''", "--take: the set is empty; give amounts such as 1,3,4"},
        {"nim --take 1,0", "--take: '0' takes nothing; use amounts of 1 or more"},
        {"solve nim --take 1, 3, 4",
         "'1,' ends with a comma; write the set with no spaces, such as 1,3,4"},
        {"solve nim --take 1 --take 3 7", "--take is given twice; write one set, such as 1,3,4"},
        {"nim --take 1,x", "--take: 'x' is not a number"},
        {"nim --take 1000001", "too large; the limit is 1000000"},
        {"nim --take $(seq -s, 101)", "a set can have 100 amounts at most"},
        {"nim --take 2 --max-take 3", "give either --take or --max-take, not both"},
        {"nim --rule 0.137 --misere",
         "misere does not go with this rule: the XOR rule does not hold"},
        {"judge kayles --misere", "--misere does not go with Kayles"},
        {"solve stairs --misere", "--misere does not go with stairs"},
        {"kayles --take 1", "--take is a rule of Nim; leave it out for Kayles"},
        {"nim --take 3,4 2 1", "the rule allows no move on any of these heaps"},
        {"kayles 0", "there are no pins at all; give a row of 1 or more"},
        {"stairs 5 0",
         "the first number is for the floor, and no stone is above it; give stairs such as 0 2 1"},
        {"table", "table needs a game"},
        {"table nim 3", "use --upto"},
        {"table nim --upto 10000001", "too large; the limit is 10000000"},
        {"nim --max-take", "--max-take needs a value"},
        {"chalkboard --misere", "--misere is a rule of Nim"},
        {"judge chalkboard --max-take=2", "--max-take is a rule of Nim"},
        {"nim --json", "--json does not go with 'nim'"},
        {"nim --opponent hard", "use human, easy, medium or perfect"},
        {"chalkboard --names Ann,ann", "both players are called"},
        {"chalkboard --names Ann", "needs two parts"},
        {"chalkboard --names \"$(printf 'A\\033[2J,B')\"", "control character"},
        {"learn 99", "there is no lesson '99'"},
        {"practice sum move", "one argument too many"},
        {"practice 3", "there is no skill '3'; use split, verdict, sum, move, misere, limit, "
                       "chalkboard or value"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(run(cases[i][0], ""), 2, cases[i][1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(judge_answers_contest_input),
        HOME_TEST(judge_gives_no_answer_for_a_miscounted_case),
        HOME_TEST(judge_counts_every_number_of_a_long_case),
        HOME_TEST(judge_reads_cases_until_the_end),
        HOME_TEST(solve_explains_and_lists_every_move),
        HOME_TEST(solve_summarises_long_lists_up_to_its_limit),
        HOME_TEST(judge_answers_at_once_what_is_typed_on_a_terminal),
        HOME_TEST(system_failures_have_status_1_and_endless_input_is_refused),
        HOME_TEST(bad_usage_gets_one_clear_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
