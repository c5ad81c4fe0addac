/* Chinese on the screen: lines are filled, nothing is lost, and punctuation stays with its words.
 */
#include "base/grammar.h"
#include "base/letters.h"
#include "support/check.h"
#include "support/home.h"
#include "support/languages.h"
#include "support/term.h"

static const char text[] =
    "甲从第 12 堆取走石子，然后（如果还能取）轮到你。“谁取最后一颗？”他问：是你，还是我！"
    "每一组都有配对、没有落单的；这就是 Nim 的必败局面。末";

static const char *without(const char *whole, const char *const *parts, size_t count) {
    char *rest = phrase_of(whole, strlen(whole));
    for (size_t i = 0; i < count; i++) {
        respell(rest, parts[i], "");
    }
    return rest;
}

static void check_line(const char *line) {
    static const char *const closers[] = {"，", "。", "）", "”", "？", "：", "！", "、", "；"};
    static const char *const openers[] = {"（", "“"};
    const char *marked = phrase("^%s$", line);
    for (size_t i = 0; i < COUNT_OF(closers); i++) {
        assert_lacks(marked, phrase("^%s", closers[i]));
    }
    for (size_t i = 0; i < COUNT_OF(openers); i++) {
        assert_lacks(marked, phrase("%s$", openers[i]));
    }
}

TEST(chinese_wraps_at_any_width) {
    static const char *const frame[] = {"│", " "};
    home_write(
        "t.txt",
        phrase("nimsum lesson 2\ntitle: T\nstep: text\nsay: %s\nstep: text\nsay: a\n", text));
    for (int columns = 40; columns <= 76; columns++) {
        Term *term = term_start(columns, 24, "learn t.txt --player ann");
        term_expect(term, "末");
        Text shown = {0};
        for (const char *rest = strstr(term_screen(term), "甲");
             strstr(text_str(&shown), "末") == NULL;) {
            const char *line = without(next_item(&rest, "\n"), frame, COUNT_OF(frame));
            check_line(line);
            assert_true(strstr(line, "末") != NULL ||
                        (int)letters_width(line) > min_int(columns, 74) - 20);
            text_add(&shown, line);
        }
        assert_string_equal(phrase_take(&shown), without(text, frame, COUNT_OF(frame)));
        term_quit(term);
    }
}

TEST(sentences_are_joined_with_a_space_only_where_their_script_has_one) {
    assert_string_equal(PARAGRAPH("你赢了。", "", "3 是奇数。"), "你赢了。3 是奇数。");
    assert_string_equal(PARAGRAPH("¿Ganas?", "Sí.", "取", "2"), "¿Ganas? Sí. 取 2");
}

TEST(a_latin_name_stands_apart_from_chinese_but_not_from_its_punctuation) {
    assert_string_equal(with_slot("轮到{name}走，{name}。", "{name}", "Bob"), "轮到 Bob 走，Bob。");
    assert_string_equal(with_slot("轮到{name}走", "{name}", "兔子"), "轮到兔子走");
}

static const char *won_challenge(const char *options, const char *until) {
    home_write("last.txt", "nimsum record 3\nrules: nim\nopponent: parrot\nchallenge: best of "
                           "three\nscore: 1 1\nstart: 1\nmoves:\n");
    Term *term = term_start(80, 24, phrase("resume last.txt %s", options));
    term_expect(term, "q ");
    term_press(term, "\r", "★");
    for (const double since = clock_ms(); until != NULL && strcmp(term_screen(term), until) != 0;) {
        term_keep_waiting(term, since, until);
    }
    const char *screen = phrase("%s", term_screen(term));
    term_quit(term);
    return screen;
}

TEST(a_stone_that_flies_over_chinese_leaves_no_trace) {
    languages_use("zh_CN");
    const char *still = won_challenge("--no-animation --player a", NULL);
    assert_string_equal(won_challenge("--player b", still), still);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(chinese_wraps_at_any_width),
        HOME_TEST(a_stone_that_flies_over_chinese_leaves_no_trace),
        cmocka_unit_test(a_latin_name_stands_apart_from_chinese_but_not_from_its_punctuation),
        cmocka_unit_test(sentences_are_joined_with_a_space_only_where_their_script_has_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
