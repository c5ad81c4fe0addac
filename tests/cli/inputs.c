/* Input as people paste it, through the real binary. */
#include "support/check.h"
#include "support/home.h"
#include "support/shell.h"

#define NO_BREAK "\xC2\xA0"
#define NARROW "\xE2\x80\xAF"

static const char leetcode_page[] =
    "810. Chalkboard XOR Game\n"
    "Hard\n"
    "You are given an array nums. If the XOR becomes 0, then that player loses.\n"
    "\n"
    "Example 1:\n"
    "\n"
    "Input: nums = [1,1,2]\n"
    "Output: false\n"
    "Explanation: \n"
    "Alice has two choices: erase 1 or erase 2. \n"
    "If she erases 1, the nums array becomes [1, 2]. For the input: [7], 1 XOR 2 = 3.\n"
    "[4, 4]\n"
    "5 6\n"
    "Example 2:\n"
    "\n"
    "Input: nums = [0,1]\n"
    "Output: 2\n"
    "Example 3:\n"
    "\n"
    "Input: nums = [1,2,3]\n"
    "Output: true\n"
    "\n"
    "Constraints:\n"
    "1 <= nums.length <= 1000\n";

TEST(solve_reads_what_a_plain_list_would_give) {
    static const char *const cases[][2] = {
        {"Heap 1,Heap 2,Heap 3\n3,4,5\n", "3 4 5"},
        {"Heap 0,Heap 1\n3,4\n", "3 4"},
        {"Column1\n3\n5\n", "3 5"},
        {"Homework 3\n\n3 4 5\n", "3 4 5"},
        {"Homework 3,,\r\n,,\r\n3,4,5\r\n", "3 4 5"},
        {"Homework 3\n[3, 4, 5]\n", "3 4 5"},
        {"Week 2 homework\n3 4 5\n", "3 4 5"},
        {"Input 1\n4 5\nOutput 1\n7\n", "4 5"},
        {"# Input: two heaps of 3\n4 5\n# Example 2: 7\n6\n", "4 5 6"},
        {"{3,4}", "3 4"},
        {"(3, 4, 5)\n", "3 4 5"},
        {"３ ５", "3 5"},
        {"1，2", "1 2"},
        {"3、4、5", "3 4 5"},
        {"Homework\n3 4 5", "3 4 5"},
        {"```text\r\n3 4 5\r\n```  \r\n", "3 4 5"},
        {"~~~\n1 3 4\n~~~", "1 3 4"},
        {"[3, 3, 4, 7]\n", "3 3 4 7"},
        {"[3\n3 4 7]\n", "3 3 4 7"},
        {"[1 3\n2 5\n3 9]\n", "1 3 2 5 3 9"},
        {"[1.25E+4]", "12500"},
        {"1.5e3 1E+15 1.25E+02", "1500 1000000000000000 125"},
        {"1\n3\n1\n5\n", "1 3 1 5"},
        {"2 1 5 2 4 4\n", "2 1 5 2 4 4"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *plain = phrase("%s", run(PARAGRAPH("solve nim --json", cases[i][1]), "").out);
        const Result result = run("solve nim --json", cases[i][0]);
        assert_string_equal(result.err, "");
        assert_string_equal(result.out, plain);
        assert_int_equal(result.status, 0);
    }
}

TEST(solve_refuses_what_it_could_misread) {
    static const char *const cases[][2] = {
        {"1" NO_BREAK "000\n1\n", "no-break or narrow space"},
        {"2" NARROW "500\n7\n", "no-break or narrow space"},
        {"Heaps 3 4 5\n6 7\n", "may be a title or hold numbers"},
        {"heap,size\n1,3\n2,4\n3,5\n", "line 2: the first column seems only to count the rows"},
        {"```\n3 4\n```\n```\n1\n```\n",
         "line 5: '1' comes after the code block has ended; give one block"},
        {"```3\n4\n", "'```3' is not a number"},
        {"1 3\n2 5\n3 9\n4 12\n5 17\n6 20\n", "line 1: the first column seems only to count"},
        {",0\n0,3\n1,4\n2,7\n", "line 1: the first column seems only to count"},
        {",0,1,2\n0,3,4,5\n", "line 1: the first column seems only to count"},
        {"3\n3 4 7\n",
         "'3' may be a count or one of the numbers; if it is a count, use 'nimsum judge',"},
        {"2\n3\n3 4 5\n2\n1 1\n",
         "use 'nimsum judge --cases', and if not, put the numbers in [brackets]"},
        {"3 3 4 5\n2 1 1\n0\n", "'nimsum judge --until-end'"},
        {"heaps\nabout 3\n4\n5\n", "line 2: 'about 3' may be a title or hold one of the numbers"},
        {"\"about 3\",,\n4\n5\n", "may be a title"},
        {"about 5,about 6\n4,5\n", "may be a title"},
        {"Week 2\n# a comment\nheaps\n4 5\n", "line 1: 'Week 2' may be a title"},
        {"Input 3\n4 5\n", "'Input 3' may be a title"},
        {"1.23457E+15\n7\n", "'1.23457E+15' may have been rounded"},
        {"7\n\"1.2E+15\"\n", "line 2: '\"1.2E+15\"' may have been rounded"},
        {leetcode_page, "line 16: a second example begins"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(run("solve nim --json", cases[i][0]), 2, cases[i][1]);
    }
}

TEST(judge_answers_each_declaration_and_example) {
    static const char *const cases[][3] = {
        {"chalkboard", "int nums[] = {3, 2, 3};\n", "false\n"},
        {"nim", "int a[1] = {3}; // 4\nvector<int> v{1,1};\nb = ()\nc = (2,)", "A\nB\nB\nA\n"},
        {"nim", "Case 1: [1]\nCase 2: [2,2]", "A\nB\n"},
        {"chalkboard", "Example 1:\nInput: nums = [1]\nOutput: false\n", "false\n"},
        {"chalkboard", leetcode_page, "false\ntrue\ntrue\n"},
        {"chalkboard",
         "示例 1：\n\n输入：nums = [1,1,2]\n输出：false\n解释：\n剩下 [1, 2]。\n"
         "示例 2：\n输入：nums = ［０，１］\n输出：true\n",
         "false\ntrue\n"},
        {"nim", "**Input:** a = [1]\n**Output:** 1\n> **Input:** a = [2,2]\n", "A\nB\n"},
        {"nim", "Input: [1] Output: 1 Example 2: Input: [2,2] Output: 0", "A\nB\n"},
        {"nim", "Input: [1]\nOutput: 1\nExample 2:\nnums = [2,2]\nOutput: 0", "A\nB\n"},
        {"nim --max-take 3", "Input: n = 4\nOutput: false\n1. Take 1.\nInput: n = 1\n", "B\nA\n"},
        {"nim --max-take 3 --each", "Input: n = 4\n", "B\n"},
        {"nim --each", "Input: n = 0\nOutput: 1\nInput: n = 1\n", "B\nA\n"},
        {"nim --each --until-end", "Input: n = 0\nOutput: 1\nInput: n = 1\n", "B\nA\n"},
        {"nim --cases", "Input: n = 2\n", "A\n"},
        {"nim", "## Sample Input\n\n```\n2\n3 3\n```\n\n## Sample Output\n\n```\nB\n```\n", "B\n"},
        {"nim", "### 输入 #1\n1 3\n### 输出 #1\n1\n### 输入 #2\n2 3 3\n", "A\nB\n"},
        {"nim --each --until-end", "1 3\n2 4\n", "A\nA\nA\nA\n"},
        {"nim --cases", "Homework\n1\n2\n4 4\n", "B\n"},
        {"nim", "Input: n = 2\n4 4\n", "B\n"},
        {"nim --cases", "```\n2\n2\n4 4\n3\n1 2 4\n```\n", "B\nA\n"},
        {"nim", "Input\n```\n1 3\n```\nOutput\n```\n1\n```\nInput\n```\n2 3 3\n```\n", "A\nB\n"},
        {"nim", "Sample 1 Input\n3\n2 5 7\nSample 1 Output\nB\nSample 2 Input\n1 4\n", "B\nA\n"},
        {"nim --cases", "输入 #1复制\n2\n2\n5 5\n2\n5 0\n输出 #1复制\nNo\nYes\n", "B\nA\n"},
        {"nim", "inputCopy\n1\n3\noutputCopy\n1\nInput\nCopy\n2 3 3\nOutput\nCopy\n2\n", "A\nB\n"},
        {"nim", "Sample Input 1 Copy\nCopy\n1\n3\nSample Output 1 Copy\nCopy\n1\n", "A\n"},
        {"nim --cases",
         "Input\nThe first line has t.\nOutput\nPrint 1 word.\nExample\n"
         "Input:\n2\n2\n5 7\n2\n4 4\n\nOutput:\nfirst\nsecond\n",
         "A\nB\n"},
        {"nim", "Sample Input 1\n1\n3\nSample Output 1\n1\n入力例 2\n2\n3 3\n出力例 2\n0\n",
         "A\nB\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Result result = run(phrase("judge %s", cases[i][0]), cases[i][1]);
        assert_string_equal(result.out, cases[i][2]);
        assert_string_equal(result.err, "");
        assert_int_equal(result.status, 0);
    }
}

TEST(judge_refuses_a_broken_example) {
    assert_refused(run("judge nim", "Input:\n3\n1 2\nOutput:\n7\n"), 2, "but only 2 follow");
    assert_refused(run("judge nim", "Input:\n3\nOutput:\n7\n"), 2, "but none follow");
    assert_refused(run("judge nim", "Input: [1,\nOutput: 2]\n"), 2, "'Output:' is not a number");
    assert_refused(run("judge nim --until-end", "1 3\n```\n[2 2 ]\n"), 2, "after the code block");
    assert_refused(run("judge nim", "[NaN]\n[1]\n"), 2, "'NaN' is not a number");
    assert_refused(shell("yes 'a 1 2' 2>&- | nimsum judge nim"), 2, "line 1: 'a' is not a number");
    assert_refused(shell("yes Input 2>&- | nimsum judge nim"), 2, "is not a number");
}

TEST(every_command_refuses_a_title_that_may_be_data) {
    assert_refused(run("judge nim", "Homework 3\n2\n4 4\n"), 2, "'Homework 3' may be a title");
    assert_refused(run("solve nim 'Homework 3\n4 5'", ""), 2, "'Homework 3' may be a title");
    assert_refused(run("nim 'Homework 3\n4 5'", ""), 2, "'Homework 3' may be a title");
}

TEST(judge_refuses_row_numbers_under_a_header) {
    assert_refused(run("judge nim --max-take 3 --each --until-end", "Game,n\n1,3\n2,4\n3,7\n"), 2,
                   "line 2: the first column seems only to count the rows");
    assert_refused(
        shell("{ echo Game n; seq 9000 | sed 's/$/ 7/'; } | nimsum judge nim --each --until-end"),
        2, "line 2: the first column");
}

TEST(arguments_mean_just_what_they_hold) {
    assert_has(run("solve nim --json '3\n3 4 7'", "").out, "\"count\": 4,");
    assert_has(run("solve nim --json '1 3\n2 5'", "").out, "\"count\": 4,");
    assert_has(run("solve nim --json 1.25E+4", "").out, "\"xor\": 12500,");
}

TEST(an_option_may_be_repeated_but_not_changed) {
    assert_refused(run("solve nim 9 --max-take 3 10 --max-take 5", ""), 2,
                   "--max-take is given twice, as '3' and as '5'");
    assert_refused(run("solve nim --file a --file=b", ""), 2, "--file is given twice");
    assert_refused(run("nim --player Ann --player Ben", ""), 2, "--player is given twice");
    assert_string_equal(run("judge nim --max-take 3 --misere --max-take=3 --misere", "1 5").out,
                        "B\n");
}

TEST(options_and_moves_may_be_typed_full_width) {
    assert_string_equal(run("judge nim --take 1，3，4", "1 7\n").out, "B\n");
    assert_string_equal(run("judge nim --take 2～5", "1 7\n").out, "B\n");
    assert_string_equal(run("judge nim --take ｛１、３、４｝", "1 7\n").out, "B\n");
    assert_string_equal(run("judge nim --max-take ３ --answers 先手，后手", "1 8\n").out, "后手\n");
    assert_has(run("nim 3 --opponent human --names 小明，小红", "１，３\n").out, "Winner: 小明\n");
    assert_has(run("nim 3 --names 甲，乙,Ｂ", "").out, "甲，乙 vs Ｂ");
    assert_refused(run("solve nim --take 1， 3 4", ""), 2, "ends with a comma");
    assert_string_equal(run("judge nim - --cases", "1 2 4 4").out, "B\n");
}

TEST(an_empty_cell_never_moves_stones_to_another_stair) {
    assert_refused(run("solve stairs", "0,,3\n"), 2, "'3' follows an empty cell");
    assert_refused(run("solve stairs", "floor\tb\tc\n\t2\t3\n"), 2,
                   "line 2: '2' follows an empty cell");
    assert_refused(run("solve stairs", "0;\"\";3\n"), 2, "'3' follows an empty cell");
    assert_has(run("solve stairs --json", "Stairs:\t0, 2, 3,,\n4\n").out, "\"count\": 4,");
    assert_has(run("solve nim --json", "1,,3\n").out, "\"count\": 2,");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(solve_reads_what_a_plain_list_would_give),
        HOME_TEST(solve_refuses_what_it_could_misread),
        HOME_TEST(judge_answers_each_declaration_and_example),
        HOME_TEST(judge_refuses_a_broken_example),
        HOME_TEST(every_command_refuses_a_title_that_may_be_data),
        HOME_TEST(judge_refuses_row_numbers_under_a_header),
        HOME_TEST(arguments_mean_just_what_they_hold),
        HOME_TEST(an_option_may_be_repeated_but_not_changed),
        HOME_TEST(options_and_moves_may_be_typed_full_width),
        HOME_TEST(an_empty_cell_never_moves_stones_to_another_stair),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
