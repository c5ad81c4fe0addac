/* The reader, on input as people have it, with its tokens split at every kind of boundary. */
#include "base/random.h"
#include "base/reading/number_list.h"
#include "base/utf8.h"
#include "support/check.h"

typedef struct {
    Bytes bytes;
    size_t most; /* per read */
} Drip;

static ptrdiff_t drip(void *context, char *buffer, size_t size) {
    Drip *source = context;
    return source_read_bytes(&source->bytes, buffer, min_size(size, source->most));
}

/* The numbers, or "line N: " and the error. */
static void read_as_text(Text *out, Bytes bytes, size_t most) {
    Drip source = {bytes, most};
    Reader reader;
    NumberList list = {0};
    reader_init(&reader, drip, &source, UINT64_MAX);
    text_clear(out);
    if (list_read(&list, &reader, SIZE_MAX)) {
        for (size_t i = 0; i < list.count; i++) {
            text_addf(out, "%s%s", i > 0 ? " " : "", digits(list.values[i]));
        }
    } else {
        text_addf(out, "line %s: %s", digits(reader.line), reader.error);
    }
    list_finish(&list);
    reader_finish(&reader);
}

static void check(Bytes bytes, const char *expected) {
    static const size_t sizes[] = {1, 2, 3, 7, 4099, SIZE_MAX};
    Text out = {0};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        read_as_text(&out, bytes, sizes[i]);
        if (strncmp(expected, "line ", 5) == 0) {
            assert_has(text_str(&out), expected);
        } else {
            assert_string_equal(text_str(&out), expected);
        }
    }
    text_finish(&out);
}

static void check_table(const char *const cases[][2], size_t count) {
    for (size_t i = 0; i < count; i++) {
        check((Bytes){cases[i][0], strlen(cases[i][0])}, cases[i][1]);
    }
}

TEST(untidy_input_reads_as_clean_input) {
    static const char *const cases[][2] = {
        {"3\t4\xC2\xA0"
         "5",
         "3 4 5"},
        {"3,4;5\r\n\r\n6\r7\n", "3 4 5 6 7"},
        {"\xEF\xBB\xBF"
         "3 4",
         "3 4"},
        {"\"3\",\"4\",'5',\"\"", "3 4 5"},
        {"# 1 2\n3 # four\n5#6", "3 5"},
        {"Bob's heaps [stones]\n-----\nheap,size\n3,4", "3 4"},
        {"Input: nums = [3,2,3]", "3 2 3"},
        {"nums1=[\n1,\n200,000\n]", "1 200 0"},
        {"Heaps: 3 4 5", "3 4 5"},
        {"Names and information\n#nan-free\n3", "3"},
        {"Heaps:\n3", "3"},
        {"+3 007 3.0 1e9 1E+09 0b101 0x1F 1.5e3 30e-1 0e999",
         "3 7 3 1000000000 1000000000 5 31 1500 3 0"},
        {"18446744073709551615 0xFFFFFFFFFFFFFFFF", "18446744073709551615 18446744073709551615"},
        {"3,4,100 1000,200 001,002 100, 200", "3 4 100 1000 200 1 2 100 200"},
        {"100,200,300,400,500,600,700,800", "100 200 300 400 500 600 700 800"},
        {"nums = []", ""},
    };
    check_table(cases, COUNT_OF(cases));
}

TEST(nothing_is_silently_misread) {
    static const char *const cases[][2] = {
        {"1\n-3", "line 2: '-3' is negative"},
        {"1\r\n2\r\n\xE2\x88\x92"
         "3",
         "line 3: '\xE2\x88\x92"
         "3' is negative"},
        {"1\r2.5", "line 2: '2.5' is a fraction"},
        {"1e-1", "line 1: '1e-1' is a fraction"},
        {"18446744073709551616", "line 1: '18446744073709551616' is too large"},
        {"1 18446744073709551616 2", "line 1: '18446744073709551616' is too large"},
        {"1 1234567:9 2", "line 1: '1234567:9' is not a number"},
        {"2e19", "line 1: '2e19' is too large"},
        {"0x10000000000000000", "line 1: '0x10000000000000000' is too large"},
        {"3 four 5", "line 1: 'four' is not a number"},
        {"size\nNaN\n3", "line 2: 'NaN' is not a number"},
        {"3,#DIV/0!,5", "line 1: '#DIV/0!' is not a number"},
        {"\"#N/A\"\n5", "line 1: '\"#N/A\"' is not a number"},
        {"abc 3", "line 1: 'abc 3' is not a number"},
        {"3\nTotal: 3", "line 2: 'Total:' is not a number"},
        {"l2\n3", "line 1: 'l2' is not a number"},
        {"٣\n4", "line 1: '٣' is not a number"},
        {"1. 3\n2. 4", "line 1: '1.' is not a number"},
        {"1'000", "line 1: '1'000' is not a number"},
        {"\n[1,\n2", "line 2: '[' is never closed"},
        {"[[1]]", "line 1: '[' comes inside"},
        {"1]", "line 1: ']' closes nothing"},
        {"[1] 2", "line 1: '2' comes after"},
        {"[1]\n[2]", "line 2: '[' begins a second list"},
        {"", "line 1: the input is empty"},
        {"# only\n\n", "line 1: the input is empty"},
        {"\nabc\n", "line 2: 'abc' is not a number"},
        {"1,000", "line 1: '1,000' may be one number or several"},
        {"5 1,200,000", "line 1: '1,200,000' may be one"},
        {"5,6,1,000 ", "line 1: '1,000' may be one"},
        {"7 1,200 8\n", "line 1: '1,200' may be one"},
        {"5,1,000", "line 1: '1,000' may be one"},
        {"\"1,200\"", "line 1: '\"1,200\"' may be one"},
        {"\"3,5\"", "line 1: '\"3,5\"' may be one"},
        {"1.000", "line 1: '1.000' may be a decimal"},
        {"3 \033[31m", "line 1: '\\x1B' is binary data"},
        {"3\n# caf\xE9\n4", "line 2: this is not UTF-8 text"},
        {"Input\n3\nOutput\nA\ncaf\xE9 x\n", "line 5: this is not UTF-8 text"},
        {"3 4\xC3", "line 1: this is not UTF-8 text"},
        {"௩\n4", "line 1: '௩' is not a number"},
        {"# \x01\n3", "line 1: '\\x01' is binary data"},
    };
    check_table(cases, COUNT_OF(cases));
    check((Bytes){"3\0 4", 4}, "line 1: '3\\x00' is binary data");
    check((Bytes){"\xFF\xFE"
                  "3\0 \0"
                  "4",
                  7},
          "line 1: this is not UTF-16LE text");
    check((Bytes){"\xFF\xFE\0\0"
                  "3\0\0\0",
                  8},
          "3");
}

TEST(a_title_may_hold_numbers_that_follow_words) {
    static const char *const cases[][2] = {
        {"\"Heap 1\",\"Heap 2\"\n3,4", "3 4"},
        {"h1;h2\n3;4", "3 4"},
        {"Exported: 2024-01-05\nHomework 3: Nim\n3 4", "3 4"},
        {"第1堆，第2堆\n3，4", "3 4"},
        {"(in stones)\n【问题】\n3 4", "3 4"},
        {"Heaps (stones): 3\n4", "3 4"},
        {"Heaps: 3\n4", "3 4"},
        {"Heaps: -3\n4", "line 1: '-3' is negative"},
        {"Heap 1,3\n4", "line 1: 'Heap' is not a number"},
        {"Heap 1: 3\nHeap 2: 4", "line 2: 'Heap' is not a number"},
        {"€3\n4", "line 1: '€3' is not a number"},
        {"at 12:30 4", "line 1: 'at' is not a number"},
    };
    check_table(cases, COUNT_OF(cases));
}

TEST(a_declaration_gives_its_list) {
    static const char *const cases[][2] = {
        {"int a[3] = {3, 4, 5};", "3 4 5"},
        {"static const uint64_t a [ 2 ] = {\n3,\n4,\n};", "3 4"},
        {"vector<int> v{1,2};", "1 2"},
        {"std::vector<int> v = {};", ""},
        {"std::array<int,3> a = {100,200,300};", "100 200 300"},
        {"std::array<int, 2> a{1, 2};", "1 2"},
        {"int[] a = new int[]{1, 2};", "1 2"},
        {"nums: list[int] = [1, 2]", "1 2"},
        {"nums: tuple[int, ...] = (1,)", "1"},
        {"nums = [\"3\"]", "3"},
        {"a = [-3]\n4", "line 1: '-3' is negative"},
        {"a = [NaN], b = [1]", "line 1: 'NaN' is not a number"},
        {"]\n3", "line 1: ']' closes nothing"},
        {"int a[5] = {1, 2};", "line 1: the array is declared with 5 numbers, but lists 2"},
        {"vector<int> v(3, 5);", "line 1: 'vector<int>' is not a number"},
        {"a = range(3, 5)", "line 1: 'range' is not a number"},
        {"[8 // 2]", "line 1: '//' is not a number"},
        {"{1, 2]", "line 1: ']' does not close '{'"},
        {"(1, 2", "line 1: '(' is never closed"},
        {"(1) 3 4", "line 1: '3' comes after the list's ')'"},
    };
    check_table(cases, COUNT_OF(cases));
}

TEST(full_width_text_reads_as_ascii) {
    static const char *const cases[][2] = {
        {"１２　３４；５", "12 34 5"},
        {"石の数＝｛３、４｝", "3 4"},
        {"「３、４」", "3 4"},
        {"示例 1：\n输入：nums = 【1，2】\n输出：3", "1 2"},
        {"5,1,０００ ", "line 1: '1,000' may be one"},
        {"－３", "line 1: '-3' is negative"},
    };
    check_table(cases, COUNT_OF(cases));
}

TEST(spreadsheet_thousands_and_row_numbers_are_refused) {
    static const char *const cases[][2] = {
        {"7;12\u2009500", "line 1: '12\u2009500' has a no-break or narrow space"},
        {"[1\u00A0000]", "line 1: '1\u00A0000' has a no-break"},
        {"1\xA0"
         "000",
         "line 1: this is not UTF-8 text"},
        {"1000\u00A0200\u00A03", "1000 200 3"},
        {",size\n0,3\n1,\n2,5", "line 2: the first column"},
        {"#,size\n1,3\n2,4", "line 2: the first column"},
        {"1,3\n2,4", "1 3 2 4"},
        {"size\n1\n2\n3", "1 2 3"},
        {"a,b\n1,3\n3,4", "1 3 3 4"},
        {"Heaps:\n1 3\n2 4", "1 3 2 4"},
    };
    check_table(cases, COUNT_OF(cases));
}

static void add_number(Text *out, uint64_t value, Random *random) {
    static const char *const forms[][2] = {{"", ""},   {"+", ""},   {"0000", ""},
                                           {"", ".0"}, {"", "e+0"}, {"\"", "\""}};
    const uint64_t form = random_between(random, 0, 2 * COUNT_OF(forms));
    if (form < COUNT_OF(forms)) {
        text_addf(out, "%s%s%s", forms[form][0], digits(value), forms[form][1]);
    } else {
        text_addf(out, form == COUNT_OF(forms) ? "0x%llX" : "%llu", (unsigned long long)value);
    }
}

static void convert_to_utf16(Text *text, bool little) {
    Text wide = {0};
    text_add(&wide, little ? "\xFF\xFE" : "\xFE\xFF");
    for (const char *at = text_str(text); *at != '\0'; at += utf8_decode(at).size) {
        const uint32_t code = utf8_decode(at).code;
        const char unit[] = {(char)(code >> (little ? 0 : 8)), (char)(code >> (little ? 8 : 0))};
        text_add_bytes(&wide, unit, sizeof unit);
    }
    text_finish(text);
    *text = wide;
}

TEST(any_spelling_of_a_list_reads_back) {
    static const char *const gaps[] = {" ",    "\t",           ", ", ";",
                                       "\n",   "\r\n",         "\r", "  \n",
                                       "\n\n", "\xE2\x80\x83", "；", " # 1 \xC3\xA9\n"};
    Random random = {11};
    for (int round = 0; round < 300; round++) {
        Text input = {0};
        Text expected = {0};
        text_add(&input, round % 5 == 0 ? "Gr\xC3\xB6\xC3\x9F"
                                          "en\r\nHeaps: "
                                        : "");
        /* A few lists are longer than the buffer. */
        for (uint64_t left = random_between(&random, 1, round < 3 ? 30000 : 40); left > 0; left--) {
            const uint64_t bits = random_next(&random);
            const uint64_t value = bits >> random_between(&random, 0, 63);
            add_number(&input, value, &random);
            text_add(&input, gaps[random_between(&random, 0, COUNT_OF(gaps) - 1)]);
            text_addf(&expected, "%s%s", expected.length > 0 ? " " : "", digits(value));
        }
        if (round % 3 > 0) {
            convert_to_utf16(&input, round % 3 == 1);
        }
        check((Bytes){input.data, input.length}, text_str(&expected));
        text_finish(&input);
        text_finish(&expected);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(untidy_input_reads_as_clean_input),
        cmocka_unit_test(nothing_is_silently_misread),
        cmocka_unit_test(a_title_may_hold_numbers_that_follow_words),
        cmocka_unit_test(a_declaration_gives_its_list),
        cmocka_unit_test(full_width_text_reads_as_ascii),
        cmocka_unit_test(spreadsheet_thousands_and_row_numbers_are_refused),
        cmocka_unit_test(any_spelling_of_a_list_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
