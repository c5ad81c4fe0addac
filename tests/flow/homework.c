/* The marks that lessons, drills and rivals leave, as the report gives them. */
#include "base/phrase.h"
#include "support/check.h"
#include "support/home.h"
#include "support/shell.h"

#define HEAD "nimsum lesson 2\ntitle: Twins\n"
#define PAGE "step: text\nsay: Read.\n"
#define LOST "step: verdict\nboard: 3 3\nsay: Wun or lost?\nthen: Copy.\n"
#define MOVE "step: move\nboard: 3 5\nsay: Make twins.\nthen: Now copy.\n"
#define PLAY "step: play\nboard: 1 2\nsay: Win.\nthen: Yes.\n"
#define TRIES "step: explore\nboard: 1 1\nsay: Try.\nthen: No.\n"

/* Done, right, asked and hints. */
static const char *marks_of(const char *kind_and_item) {
    return phrase("%s",
                  shell(phrase("nimsum report --csv | grep ',%s,' | cut -d, -f4-7 | tr -d '\\n'",
                               kind_and_item))
                      .out);
}

static void assert_twins(const char *marks) {
    assert_string_equal(marks_of("homework,Twins"), marks);
}

TEST(each_question_counts_once_and_only_its_first_try) {
    home_write("l", HEAD PAGE LOST MOVE TRIES PLAY);
    const char *out =
        run("learn l",
            "c\nwon\ntry\nwon\ntry\nlost\nc\nhint\nhint\nhint\n2 2\nc\n1 1\nc\n2 1\n1 1\n2 1\n")
            .out;
    assert_has(out, "You got 2 of 3 right at the first try.");
    assert_twins("yes,2,3,1");
    assert_string_equal(shell("nimsum report --csv | grep -c \"Twins.*,$(date +%F)\"").out, "1\n");
}

TEST(neither_quitting_nor_a_second_go_changes_a_mark) {
    home_write("l", HEAD LOST MOVE);
    run("learn l", "won\n");
    assert_twins("no,0,1,0");
    run("learn l", "lost\nc\n1 1\n");
    run("learn l", "restart\nlost\nc\n2 2\n");
    assert_twins("yes,0,2,0");
    assert_has(run("learn l", "hint\nlost\nc\n2 2\n").out, "You got 0 of 2");
    assert_twins("yes,0,2,0");
}

TEST(rewording_or_renaming_keeps_the_marks_and_the_place) {
    home_write("l", HEAD LOST MOVE);
    run("learn l", "lost\n");
    shell("sed 's/Wun/Won/; s/title: Twins/title:  TWINS/; s/$/\\r/' l >m");
    assert_has(run("learn m", "2 2\n").out, "This is where you left off.");
    assert_twins("yes,2,2,0");
    assert_string_equal(shell("nimsum report --csv | grep -c ,homework,").out, "1\n");
}

TEST(a_changed_board_is_a_new_question_and_a_repeated_one_counts_again) {
    home_write("l", HEAD LOST LOST MOVE MOVE);
    run("learn l", "lost\nc\nwon\ntry\nlost\nc\n2 2\n");
    assert_twins("no,2,3,0");
    home_write("l", HEAD LOST "step: verdict\nboard: 4 4\nsay: A?\nthen: B.\n");
    assert_has(run("learn l", "lost\n").out, "Heaps: 4 4\nTwins · 2 of 2");
    assert_twins("yes,3,4,0");
}

TEST(adding_moving_or_removing_a_step_changes_no_mark) {
    static const char *const versions[][2] = {
        {HEAD PAGE LOST MOVE, "c\nlost\nc\n2 2\n"},
        {HEAD MOVE LOST, "2 2\nc\nlost\n"},
        {HEAD MOVE, "2 2\n"},
    };
    home_write("l", HEAD LOST MOVE);
    run("learn l", "hint\nwon\ntry\nlost\nc\n2 2\n");
    for (size_t i = 0; i < COUNT_OF(versions); i++) {
        home_write("l", versions[i][0]);
        assert_has(run("learn l", versions[i][1]).out, "The lesson is done");
        assert_twins("yes,1,2,1");
    }
}

TEST(a_pupil_half_way_misses_no_step_when_others_are_added_or_removed) {
    home_write("l", HEAD LOST MOVE PLAY TRIES);
    run("learn l", "lost\nc\n2 2\n");
    home_write("l", HEAD MOVE PLAY TRIES);
    assert_has(run("learn l", "").out, "2 of 3: Win.");
    home_write("l", HEAD LOST PAGE MOVE PLAY TRIES);
    assert_has(run("learn l", "").out, "2 of 5: Read.");
}

/* Whatever is dealt, "won" is either right or wrong, and the output says which. */
TEST(each_dealt_board_is_a_question_and_right_ones_outlast_a_break) {
    home_write("l", HEAD "rules: nim, max-take 2\nstep: verdict\nheaps: 1\nlargest: 20\ntimes: "
                         "9\nsay: A?\nthen: B.\n");
    const char *out =
        run("learn l --seed 1", "lost\nc\nlost\nc\nlost\nc\nlost\nc\nlost\nc\nlost\n").out;
    const size_t right = count_in(out, "Right: ");
    assert_between(right, 1, 5);
    assert_twins(phrase("no,%zu,6,0", right));
    assert_has(run("learn l", "").out, phrase("That is %zu right so far", right));
}

TEST(reopening_with_the_same_seed_deals_other_boards) {
    home_write("l", HEAD "step: verdict\nheaps: 4\nlargest: 30\ntimes: 9\nsay: A?\nthen: B.\n");
    assert_string_equal(shell("for i in 1 2 3; do echo won | nimsum learn l --seed 6 | grep ^Heaps "
                              "| sed -n 1p; done | uniq | wc -l")
                            .out,
                        "3\n");
}

TEST(built_in_lessons_drills_and_rivals_keep_the_same_figures) {
    run("learn copy", "1\ntry\nhint\n6\n");
    assert_string_equal(marks_of("lesson,copy"), "no,0,1,1");
    run("learn exam", "play\nback\n");
    assert_string_equal(marks_of("lesson,exam"), "no,0,1,0");
    const size_t right =
        count_in(run("practice verdict --seed 1", "hint\nlost\nc\nlost\nc\nlost\n").out, "Right: ");
    assert_string_equal(marks_of("skill,verdict"), phrase("no,%zu,3,1", right));
    home_write("decider", "nimsum record 3\nrules: nim\nopponent: parrot\nchallenge: best of "
                          "three\nscore: 1 1\nstart: 2\nmoves:\n");
    run("resume decider", "hint\n2\n");
    assert_string_equal(marks_of("rival,parrot"), "yes,1,1,1");
}

TEST(any_title_is_stored_and_found_again) {
    static const char *const titles[] = {"a / b / 3", "\"Heap #1\"", "C:\\x\\\"", "%s%n 7",
                                         "copy",      "file-1",      "取石子：一"};
    for (size_t i = 0; i < COUNT_OF(titles); i++) {
        home_write("l", phrase("nimsum lesson 2\ntitle: %s\n" LOST MOVE, titles[i]));
        run("learn l --player ann", "won\ntry\nlost\n");
        const Result result = run("learn l --player ann", "2 2\n");
        assert_string_equal(result.err, "");
        assert_has(result.out, "You got 1 of 2 right");
        assert_has(run("report --player ann", "").out, phrase("\"%s\", step 1", titles[i]));
    }
    assert_string_equal(marks_of("lesson,copy"), "no,,,");
}

TEST(an_answer_on_one_heap_need_not_name_it) {
    home_write("l", HEAD
               "rules: nim, max-take 3\nstep: move\nboard: 6\nsay: A?\nanswer: take 2\nthen: B.\n");
    run("learn l", "take 2\n");
    assert_twins("yes,1,1,0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(each_question_counts_once_and_only_its_first_try),
        HOME_TEST(neither_quitting_nor_a_second_go_changes_a_mark),
        HOME_TEST(rewording_or_renaming_keeps_the_marks_and_the_place),
        HOME_TEST(a_changed_board_is_a_new_question_and_a_repeated_one_counts_again),
        HOME_TEST(adding_moving_or_removing_a_step_changes_no_mark),
        HOME_TEST(a_pupil_half_way_misses_no_step_when_others_are_added_or_removed),
        HOME_TEST(reopening_with_the_same_seed_deals_other_boards),
        HOME_TEST(each_dealt_board_is_a_question_and_right_ones_outlast_a_break),
        HOME_TEST(built_in_lessons_drills_and_rivals_keep_the_same_figures),
        HOME_TEST(any_title_is_stored_and_found_again),
        HOME_TEST(an_answer_on_one_heap_need_not_name_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
