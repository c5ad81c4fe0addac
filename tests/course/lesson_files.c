/* Lesson files as people type and save them, through the real binary. */
#include "support/check.h"
#include "support/home.h"
#include "support/shell.h"

#define HEAD "nimsum lesson 1\ntitle: Evens\n\n"
#define ASK "step: verdict\nboard: 3 3\n"
#define SINGLES "step: verdict\nboard: 1 1\nsay: Won or lost?\n"
#define CLEAN ASK "say: Won or lost?\nanswer: lost\nthen: Copy.\n"

/* Each from the start, and with both answers, so that every text of two steps is shown. */
static Result take(const char *file) {
    home_write("lesson.txt", file);
    return shell("rm -rf .local; printf 'hint\\nwon\\ntry\\nlost\\nc\\nwon\\ntry\\nlost\\n' | "
                 "nimsum learn lesson.txt");
}

static void assert_read_alike(const char *const cases[][2], size_t count) {
    for (size_t i = 0; i < count; i++) {
        const char *clean = phrase("%s", take(phrase(HEAD "%s", cases[i][1])).out);
        assert_has(clean, "The lesson is done");
        const Result result = take(phrase(HEAD "%s", cases[i][0]));
        assert_string_equal(result.err, "");
        assert_string_equal(result.out, clean);
    }
}

TEST(a_setting_among_a_steps_keys_holds_from_that_step_on) {
    static const char *const cases[][2] = {
        {SINGLES "rules: nim, misere\nthen: Copy.\n",
         "rules: nim, misere\n" SINGLES "then: Copy.\n"},
        {SINGLES "answer: won\nrules: nim, misere\nthen: A.\n" SINGLES "answer: won\nthen: B.\n",
         "rules: nim, misere\n" SINGLES "then: A.\n" SINGLES "then: B.\n"},
        {"step: verdict\nboard: 1 2 3\nwords: binary\nsay: A?\nthen: B.\n",
         "words: binary\nstep: verdict\nboard: 1 2 3\nsay: A?\nthen: B.\n"},
    };
    assert_read_alike(cases, COUNT_OF(cases));
    const Result later = take(HEAD SINGLES "answer: lost\nthen: A.\nrules: nim, misere\n" SINGLES
                                           "answer: won\nthen: B.\n");
    assert_has(later.out, "Right: A.");
    assert_has(later.out, "Misère Nim");
    assert_has(
        take(HEAD "step: verdict\nheaps: 2\nlargest: 9\nrules: kayles\nsay: A?\nthen: B.\n").out,
        "Rows: ");
}

TEST(an_indent_counts_from_its_keys_own) {
    static const char *const cases[][2] = {
        {"step: verdict\n  board: 3 3\n  say: Won or\n    lost?\n  then: Copy.\n", CLEAN},
        {"step: verdict\n    board: 3 3\n    say: Won or\n\tlost?\n    then: Copy.\n", CLEAN},
        {ASK "say: Won or\n\u00A0\u00A0lost?\nthen: Copy.\n", CLEAN},
        {ASK "say: Won or lost?\n  # the answer is lost\n  #tip: none\nthen: Copy.\n", CLEAN},
        {ASK "say: Look at both heaps, and\n  then: won or lost?\nthen: Copy.\n",
         ASK "say: Look at both heaps, and then: won or lost?\nthen: Copy.\n"},
        {ASK "say: Think\n  about: twins, and take one\n  step: copy me.\nthen: Copy.\n",
         ASK "say: Think about: twins, and take one step: copy me.\nthen: Copy.\n"},
        {ASK "say: 先手必胜\n  还是必败？\nthen: Copy.\n",
         ASK "say: 先手必胜还是必败？\nthen: Copy.\n"},
        {ASK "say: 누가\n  이길까요?\nthen: Copy.\n", ASK "say: 누가 이길까요?\nthen: Copy.\n"},
    };
    assert_read_alike(cases, COUNT_OF(cases));
}

TEST(what_a_release_read_rightly_reads_the_same) {
    static const char *const cases[][2] = {
        {ASK "say: Won or lost?\n  answer: lost\n    then: Copy.\n", CLEAN},
        {"  step: verdict\n  board: 3 3\n  say: Won or\n  lost?\n  then: Copy.\n", CLEAN},
        {CLEAN "  step: verdict\n  board: 3 3\n  say: Won or lost?\n  then: Copy.\n", CLEAN CLEAN},
        {ASK "  say: Won?\n  Note: they are twins.\n  then: Copy.\n",
         ASK "say: Won? Note: they are twins.\nthen: Copy.\n"},
        {ASK "say: See heap\n  #1.\n  Note: it has a twin.\nthen: Copy.\n",
         ASK "say: See heap #1. Note: it has a twin.\nthen: Copy.\n"},
    };
    assert_read_alike(cases, COUNT_OF(cases));
}

TEST(a_value_may_be_typed_as_people_type) {
    static const char *const cases[][2] = {
        {"step: verdict\nboard：3 3\nsay： Won or lost?\nthen: Copy.\n", CLEAN},
        {ASK "say: Won or lost?\nanswer: Lost.\nthen: Copy.\n", CLEAN},
        {"step: Verdict. # easy\nboard: 3、3。\nsay: Won or lost?\nanswer: “lost”\nthen: Copy.\n",
         CLEAN},
        {"rules：nim，misere\n" SINGLES "then: Copy.\n",
         "rules: nim, misere\n" SINGLES "then: Copy.\n"},
    };
    assert_read_alike(cases, COUNT_OF(cases));
}

TEST(every_editors_line_ends_will_do) {
    static const char *const cases[][2] = {
        {"step: verdict\rboard: 3 3\rsay: Won or lost?\rthen: Copy.", CLEAN},
        {"step: verdict\u2028board: 3 3\u2029say: Won or lost?\vthen: Copy.\f", CLEAN},
        {CLEAN "\x1A", CLEAN},
    };
    assert_read_alike(cases, COUNT_OF(cases));
    assert_has(take("```\n" HEAD CLEAN "```\n").out, "The lesson is done");
}

TEST(what_cannot_be_read_is_refused_with_its_line_and_its_remedy) {
    static const char *const cases[][2] = {
        {HEAD "step: verdict\n  board: 3 3\n  say: Won or lost?\n  anwser: lost\n  then: Copy.\n",
         "line 7: 'anwser' is not known here"},
        {HEAD ASK "  Say: Won?\n  Hint: Twins.\n", "line 7: 'hint' is not known here"},
        {HEAD ASK "say: Look at both\nheaps: are they twins?\n", "line 7: a step that deals"},
        {HEAD ASK "say: Look at both\nrows: are they twins?\n",
         ". To continue the text above, indent this line further than its key"},
        {HEAD ASK "say: Look at both heaps and say\nwhether it is won.\nthen: Copy.\n",
         "line 7: 'whether it is won.' begins with no key; to continue the text above, indent it"},
        {HEAD "step: verdict\nrules: nim\nboard: 3 3\nrules: kayles\nsay: A?\nthen: B.\n",
         "line 7: 'rules:' is given twice in one step"},
        {HEAD ASK "say: \xBFGanada o perdida?\nthen: Copy.\n",
         "line 6: this is not UTF-8 text; save the file "
         "as plain text, with the encoding UTF-8"},
        {"{\\rtf1\\ansi\\ansicpg1252\n\\f0\\fs24 nimsum lesson 1\\\n}",
         "save the file as plain text"},
        {HEAD "stray\n\033 is never read\n", "line 4: 'stray' begins with no key"},
        {"PK\003\004\024", "save the file as plain text"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(take(cases[i][0]), 2, cases[i][1]);
    }
    home_write("lesson.txt", HEAD CLEAN);
    assert_refused(shell("iconv -t UTF-16LE lesson.txt >unmarked; nimsum learn unmarked"), 2,
                   "save the file as plain text");
}

static const char *dealing(const char *rules, const char *kind, const char *heaps,
                           const char *largest) {
    return phrase(HEAD "rules: %s\nstep: %s\nheaps: %s\nlargest: %s\ntimes: 2\nsay: A?\nthen: B.\n",
                  rules, kind, heaps, largest);
}

TEST(a_step_with_too_few_boards_is_refused_before_the_lesson_begins) {
    assert_refused(take(dealing("nim, take 2", "move", "2", "5")), 2,
                   "line 7: too few boards suit this question with 'heaps: 2' and 'largest: 5'; "
                   "change those or the rules, or give a 'board:'");
    assert_refused(take(dealing("nim, take 2", "move", "2", "20, 5")), 2, "'largest: 5'");
    assert_refused(take(dealing("nim, take 1000000", "move", "2", "3")), 2, "line 7: too few");
    assert_refused(take(dealing("nim, take 1000000", "verdict", "3", "3")), 2, "line 7: too few");
    assert_refused(take(dealing("nim, take 50", "value", "1", "9")), 2, "line 7: too few");
    assert_has(take(dealing("nim, take 2", "verdict", "2", "5")).out, "Heaps: ");
    assert_has(take(dealing("nim", "heap", "20", "4")).out, "Heaps: ");
}

/* The only heap that can be dealt is 3, which is never a good start and always a repeat. */
TEST(a_shape_with_one_board_deals_it_again_and_again) {
    home_write("lesson.txt", dealing("nim", "split", "1", "3"));
    const Result result =
        shell("yes '1\nc' | head -n 100 | timeout -s KILL 60 \"$NIMSUM\" learn lesson.txt");
    assert_int_equal(count_in(result.out, "That makes 1, not 3."), 50);
}

TEST(a_setting_that_ends_the_last_step_holds_for_it) {
    static const char *const cases[][2] = {
        {SINGLES "answer: won\nthen: A.\nrules: nim, misere\n",
         "rules: nim, misere\n" SINGLES "then: A.\n"},
        {CLEAN SINGLES "then: A.\n\nrules: nim, misere\nabout: B\n",
         CLEAN "rules: nim, misere\n" SINGLES "then: A.\n"},
        {SINGLES "rules: kayles\nthen: A.\nrules: kayles\n",
         "rules: kayles\n" SINGLES "then: A.\n"},
        {"step: verdict\nboard: 1 2 3\nsay: A?\nthen: B.\nwords: binary\n",
         "words: binary\nstep: verdict\nboard: 1 2 3\nsay: A?\nthen: B.\n"},
    };
    assert_read_alike(cases, COUNT_OF(cases));
    home_write("lesson.txt",
               HEAD "step: verdict\nboard: 4\nsay: A?\nthen: B.\nrules: nim, max-take 3\n");
    assert_has(run("learn lesson.txt", "lost\n").out, "Right: B.");
    assert_refused(take(HEAD SINGLES "rules: kayles\nthen: A.\nrules: nim\n"), 2,
                   "line 9: 'rules:' is given twice");
}

TEST(a_take_set_may_be_written_as_the_screen_words_it) {
    static const char *const spellings[] = {"2 to 5 or 9",  "2～5、9",     "2 ~ 5, 9",
                                            "de 2 a 5 o 9", "2 到 5 或 9", "2至5，9"};
    for (size_t i = 0; i < COUNT_OF(spellings); i++) {
        const char *const pair[][2] = {{phrase("rules: nim, take %s\n" CLEAN, spellings[i]),
                                        "rules: nim, take 2-5 9\n" CLEAN}};
        assert_read_alike(pair, 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(a_setting_among_a_steps_keys_holds_from_that_step_on),
        HOME_TEST(an_indent_counts_from_its_keys_own),
        HOME_TEST(what_a_release_read_rightly_reads_the_same),
        HOME_TEST(a_value_may_be_typed_as_people_type),
        HOME_TEST(every_editors_line_ends_will_do),
        HOME_TEST(what_cannot_be_read_is_refused_with_its_line_and_its_remedy),
        HOME_TEST(a_step_with_too_few_boards_is_refused_before_the_lesson_begins),
        HOME_TEST(a_shape_with_one_board_deals_it_again_and_again),
        HOME_TEST(a_setting_that_ends_the_last_step_holds_for_it),
        HOME_TEST(a_take_set_may_be_written_as_the_screen_words_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
