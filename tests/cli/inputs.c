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
    static const char *const cases[][3] = {
        {"Heap 1,Heap 2,Heap 3\n3,4,5\n", "3 4 5", "'Heap 1,Heap 2,Heap 3'"},
        {"Column1\n3\n5\n", "3 5", "'Column1'"},
        {"Homework 3\n\n3 4 5\n", "3 4 5", "'Homework 3'"},
        {"Week 2\nSheet 1\n3 4 5\n", "3 4 5", "'Week 2' as a title, and 1 more line"},
        {"Input 3\n4 5\n", "4 5", "'Input 3'"},
        {"{3,4}", "3 4", NULL},
        {"(3, 4, 5)\n", "3 4 5", NULL},
        {"３ ５", "3 5", NULL},
        {"1，2", "1 2", NULL},
        {"3、4、5", "3 4 5", NULL},
        {"Homework\n3 4 5", "3 4 5", NULL},
        {"```text\r\n3 4 5\r\n```  \r\n", "3 4 5", NULL},
        {"~~~\n1 3 4\n~~~", "1 3 4", NULL},
        {"1 3\n2 5\n3 9\n4 12\n5 17\n6 20\n", "1 3 2 5 3 9 4 12 5 17 6 20",
         "warning: the first column seems only to count the rows, but is solved with the rest; "
         "remove it if "
         "it is not meant"},
    };
    Text plain = {0};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        text_set(&plain, run("solve nim --json", cases[i][1]).out);
        const Result result = run("solve nim --json", cases[i][0]);
        assert_int_equal(result.status, 0);
        assert_string_equal(result.out, text_str(&plain));
        if (cases[i][2] == NULL) {
            assert_string_equal(result.err, "");
        } else {
            assert_has(result.err, cases[i][2]);
        }
    }
    text_finish(&plain);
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
        assert_int_equal(result.status, 0);
    }
}

TEST(judge_refuses_a_broken_example) {
    assert_refused(run("judge nim", "Input:\n3\n1 2\nOutput:\n7\n"), 2, "but only 2 follow");
    assert_refused(run("judge nim", "Input:\n3\nOutput:\n7\n"), 2, "but none follow");
    assert_refused(run("judge nim", "Input: [1,\nOutput: 2]\n"), 2, "'Output:' is not a number");
    assert_refused(run("judge nim", "[NaN]\n[1]\n"), 2, "'NaN' is not a number");
    assert_refused(shell("yes 'a 1 2' 2>&- | nimsum judge nim"), 2, "line 1: 'a' is not a number");
    assert_refused(shell("yes Input 2>&- | nimsum judge nim"), 2, "is not a number");
}

TEST(no_command_skips_a_digit_in_silence) {
    assert_has(run("judge nim", "Homework 3\n2\n4 4\n").err, "skipped 'Homework 3'");
    assert_has(run("judge chalkboard", leetcode_page).err, "skipped '810. Chalkboard XOR Game'");
    assert_has(run("solve nim 'Homework 3\n4 5'", "").err, "skipped 'Homework 3'");
    assert_refused(run("nim 'Homework 3\n4 5'", ""), 2, "'Homework 3' may be a title");
}

TEST(solve_warns_of_several_cases) {
    const Result result = run("solve nim", "2\n3\n3 4 5\n2\n1 1\n");
    assert_has(result.err, "'nimsum judge' with --cases");
    assert_has(result.out, "Heap 8");
    assert_has(run("solve nim", "3 3 4 5\n2 1 1\n0\n").err, "'nimsum judge' with --until-end");
    assert_string_equal(run("solve nim", "1\n3\n1\n5\n").err, "");
    assert_string_equal(run("solve nim", "2 1 5 2 4 4\n").err, "");
}

TEST(options_and_moves_may_be_typed_full_width) {
    assert_string_equal(run("judge nim --take 1，3，4", "1 7\n").out, "B\n");
    assert_string_equal(run("judge nim --take ｛１、３、４｝", "1 7\n").out, "B\n");
    assert_string_equal(run("judge nim --max-take ３ --answers 先手，后手", "1 8\n").out, "后手\n");
    assert_has(run("nim 3 --opponent human --names 小明，小红", "１，３\n").out, "Winner: 小明\n");
    assert_has(run("nim 3 --names 甲，乙,Ｂ", "").out, "甲，乙 vs Ｂ");
    assert_refused(run("solve nim --take 1， 3 4", ""), 2, "ends with a comma");
    assert_string_equal(run("judge nim - --cases", "1 2 4 4").out, "B\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(solve_reads_what_a_plain_list_would_give),
        HOME_TEST(solve_refuses_what_it_could_misread),
        HOME_TEST(judge_answers_each_declaration_and_example),
        HOME_TEST(judge_refuses_a_broken_example),
        HOME_TEST(no_command_skips_a_digit_in_silence),
        HOME_TEST(solve_warns_of_several_cases),
        HOME_TEST(options_and_moves_may_be_typed_full_width),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
