/* The marks that lessons, drills and rivals leave, as the report gives them. */
#include "base/text.h"
#include "support/check.h"
#include "support/home.h"
#include "support/keys.h"
#include "support/shell.h"

#define HEAD "nimsum lesson 2\ntitle: Twins\n"
#define PAGE "step: text\nsay: Read.\n"
#define LOST "step: verdict\nboard: 3 3\nsay: Wun or lost?\nthen: Copy.\n"
#define MOVE "step: move\nboard: 3 5\nsay: Make twins.\nthen: Now copy.\n"
#define PLAY "step: play\nboard: 1 2\nsay: Win.\nthen: Yes.\n"
#define TRIES "step: explore\nboard: 1 1\nsay: Try.\nthen: No.\n"
#define DEALT "step: verdict\nheaps: 2, 3, 4\nlargest: 30\ntimes: 3\nsay: A?\nthen: B.\n"
#define EXAM "step: exam\ntimes: 2\ngames: nim; nim, misere\nsay: A?\nthen: B.\n"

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

static const char *all_homework(void) {
    return phrase("%s", shell("nimsum report --csv | grep ,homework, | cut -d, -f3-6").out);
}

/* The first that the lesson shows, with these arguments and after these lines. */
static const char *last_board(const char *arguments, const char *typed) {
    home_write("typed", typed);
    return phrase(
        "%s", shell(phrase("nimsum learn l %s <typed | grep ^Heaps | tail -n 1", arguments)).out);
}

TEST(each_question_counts_once_and_only_its_first_try) {
    home_write("l", HEAD PAGE LOST MOVE TRIES PLAY);
    const char *out =
        run("learn l",
            "c\nwon\ntry\nwon\ntry\nlost\nc\nhint\nhint\n2 2\nc\n1 1\nc\n2 1\n1 1\n2 1\n")
            .out;
    assert_has(out, "You got 2 of 3 right at the first try.");
    assert_twins("yes,2,3,1");
    assert_string_equal(shell("nimsum report --csv | grep -c \"Twins.*,$(date +%F)\"").out, "1\n");
}

TEST(everyone_is_out_of_all_the_questions_from_the_first_answer_on) {
    home_write("l",
               HEAD LOST PAGE DEALT TRIES EXAM PLAY "step: list\nupto: 9\nsay: A?\nthen: B.\n");
    run("learn l", "");
    assert_twins("");
    run("learn l", "lost\n");
    assert_twins("no,1,8,0");
}

TEST(the_hint_that_names_the_move_costs_the_point_even_across_a_break) {
    home_write("l", HEAD MOVE PLAY MOVE);
    const char *out = run("learn l", "hint\nhint\n").out;
    assert_has(out, "The next hint names the move, and costs this question's point.");
    run("learn l", "hint\nhint\nhint\n");
    run("learn l", "2 2\nc\n2 1\nhint\nhint\nhint\n1 1\n2 1\n");
    assert_twins("no,0,3,2");
    run("learn l", "hint\nhint\n");
    assert_has(run("learn l", "hint\nhint\n2 2\n").out, "You got 1 of 3");
    assert_twins("yes,1,3,3");
}

TEST(an_answer_that_a_hint_gave_does_not_count_for_the_next_board) {
    home_write("l", HEAD "step: move\nheaps: 2\nlargest: 9\ntimes: 2\nsay: A?\nthen: B.\n");
    const char *move = strstr(run("learn l --player ann", "hint\nhint\nhint\n").out, "So take ");
    assert_non_null(move);
    move += strlen("So ");
    const char *typed = phrase("hint\nhint\nhint\n%s\n", next_item(&move, "."));
    shell("rm -r .local");
    assert_has(run("learn l --player ann", typed).out, "Right: ");
    assert_twins("no,0,2,1");
}

TEST(neither_quitting_nor_a_second_go_changes_a_mark) {
    home_write("l", HEAD LOST MOVE);
    run("learn l", "won\n");
    assert_twins("no,0,2,0");
    run("learn l", "lost\nc\n1 1\n");
    run("learn l", "restart\nlost\nc\n2 2\n");
    assert_twins("yes,0,2,0");
    assert_has(run("learn l", "hint\nlost\nc\n2 2\n").out, "this time is for practice");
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

TEST(other_questions_or_another_title_are_new_work_and_the_pupil_is_told) {
    static const char *const changes[] = {
        "s/3 3/4 4/",
        "s/: verdict/: decide/",
        "s/Twins/&\\nrules: nim, max-take 9/",
        "s/heaps: 2, 3, 4/heaps: 2/",
        "s/: 30/: 31/",
        "s/times: 3/times: 4/",
        "s/nim, misere/kayles/",
        "/step: move/,/Now copy/d",
        "s/Twins/Twin/",
    };
    home_write("l", HEAD LOST MOVE DEALT EXAM);
    run("learn l", "lost\n");
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        const char *out =
            shell(phrase("sed '%s' l >m; echo hint | nimsum learn m", changes[i])).out;
        assert_has(out, "· 1 of ");
        assert_has(out, "it is new work.");
        assert_lacks(run("learn m", "").out, "new work");
    }
    assert_string_equal(all_homework(),
                        "Twin,no,0,7\nTwins,no,1,7\nTwins (2),no,0,7\nTwins (3),no,0,7\n"
                        "Twins (4),no,0,7\nTwins (5),no,0,7\nTwins (6),no,0,7\nTwins "
                        "(7),no,0,8\nTwins (8),no,0,7\nTwins (9),no,0,6\n");
}

TEST(a_title_that_is_used_again_gives_nobody_an_old_mark) {
    home_write("l", HEAD LOST);
    run("learn l --player ann", "lost\n");
    run("learn l --player ben", "won\ntry\nlost\n");
    home_write("l", HEAD LOST MOVE);
    assert_has(run("learn l --player ben", "lost\nc\n2 2\n").out, "You got 2 of 2");
    assert_string_equal(all_homework(),
                        "Twins,yes,1,1\nTwins (2),no,,\nTwins,yes,0,1\nTwins (2),yes,2,2\n");
}

TEST(pages_help_and_the_order_of_steps_may_change_and_no_question_is_passed_over) {
    home_write("l", HEAD LOST MOVE PLAY);
    run("learn l", "hint\nwon\ntry\nlost\nc\n2 2\n");
    home_write("l", HEAD "words: binary\n" LOST "show: table\n" PAGE MOVE TRIES PLAY);
    assert_has(run("learn l", "").out, "2 of 5: Read.");
    home_write("l", HEAD PLAY MOVE LOST);
    assert_has(run("learn l", "2 1\n1 1\n2 1\nc\n2 2\nc\nlost\n").out, "You got 2 of 3");
    assert_string_equal(all_homework(), "Twins,yes,2,3\n");
}

TEST(a_repeated_board_is_another_question) {
    home_write("l", HEAD LOST LOST);
    run("learn l", "lost\nc\nwon\ntry\nlost\n");
    assert_twins("yes,1,2,0");
}

/* Whatever is dealt, "lost" is either right or wrong, and the output says which. */
TEST(a_dealt_steps_first_boards_are_its_questions_and_the_rest_are_practice) {
    home_write("l", HEAD DEALT);
    for (int seed = 1; seed <= 5; seed++) {
        const char *out =
            shell(phrase("rm -rf .local; yes 'lost\nc' | head -n 200 | nimsum learn l --seed %d",
                         seed))
                .out;
        const char *end = strstr(out, "This board is for practice");
        const size_t right =
            count_in(end != NULL ? phrase_of(out, (size_t)(end - out)) : out, "Right: ");
        assert_true((right == 3) == (end == NULL));
        assert_has(out, phrase("You got %zu of 3", right));
        assert_twins(phrase("yes,%zu,3,0", right));
    }
}

TEST(a_board_that_was_left_unanswered_comes_back_the_same) {
    home_write("l", HEAD DEALT);
    const char *first = last_board("--player ann", "");
    assert_string_equal(last_board("--player ann", "hint\n"), first);
    assert_string_equal(last_board("--player ann --seed 5", ""), first);
    assert_string_not_equal(last_board("--player ben", ""), first);
    shell("mv l m; sed s/Twins/Again/ m >l");
    assert_string_not_equal(last_board("--player ann", ""), first);
    shell("mv m l");
    const char *second = last_board("--player ann", "won\nc\n");
    assert_string_not_equal(second, first);
    assert_string_equal(last_board("--player ann", ""), second);
    shell("rm -r .local"); /* as on another computer, and with the other answer */
    assert_string_equal(last_board("--player ANN", "lost\nc\n"), second);
    assert_string_equal(last_board("--player cy --seed 7", ""),
                        last_board("--player di --seed 7", ""));
}

TEST(quitting_an_exam_gets_the_same_game_back_and_undoes_no_slip) {
    home_write("l", HEAD EXAM);
    const char *board = last_board("--player ann", "");
    assert_string_equal(last_board("--player ann", ""), board);
    assert_twins("");
    run("learn l --player ann", "hint\nhint\nhint\nquit\n");
    assert_twins("no,0,2,1");
    assert_has(run("learn l --player ann", "").out, "Misère Nim");
}

TEST(a_terminal_asks_each_pupil_for_a_name_and_shows_it_throughout) {
    static const char *const pupils[][3] = {{"McDonald", "l", "2 of 2"},
                                            {"O'Neil", "w Enter Enter l", "1 of 2"}};
    home_write("l", HEAD MOVE LOST);
    for (size_t i = 0; i < COUNT_OF(pupils); i++) {
        Term *term = term_start(80, 24, "learn l --no-animation");
        term_expect(term, "What is your name?");
        term_press(term, phrase(" \r%s\r", pupils[i][0]), "1 of 2");
        keys_press(term, "Down 2 Enter c");
        assert_has(term_screen(term), pupils[i][0]);
        keys_press(term, pupils[i][1]);
        term_expect(term, phrase("You got %s", pupils[i][2]));
        assert_has(term_screen(term), "nimsum hand-in --player");
        term_quit(term);
    }
    assert_string_equal(shell("nimsum report --csv | grep ,homework, | cut -d, -f1,5").out,
                        "McDonald,2\nO'Neil,1\n");
}

TEST(a_mark_is_told_once_and_to_nobody_who_only_types_the_name) {
    home_write("l", HEAD LOST MOVE);
    home_write("dealt", HEAD DEALT);
    assert_has(run("learn l --player ann", "won\ntry\nlost\nc\n2 2\n").out, "You got 1 of 2");
    shell("yes 'lost\nc' | head -n 4 | nimsum learn dealt --player ann");
    home_write("page", "nimsum lesson 2\ntitle: Page\n" MOVE PAGE);
    run("learn page --player ann", "2 2\n");
    static const char *const visits[][2] = {
        {"--player ann", "learn\n"},      {"learn l --player ann", "lost\nc\n2 2\n"},
        {"learn dealt --player ann", ""}, {"learn page --player ann", ""},
        {"hand-in --player ann", ""},
    };
    for (size_t i = 0; i < COUNT_OF(visits); i++) {
        const char *out = run(visits[i][0], visits[i][1]).out;
        assert_lacks(out, "You got");
        assert_lacks(out, "1/2");
        assert_lacks(out, "right so far");
    }
}

TEST(built_in_lessons_drills_and_rivals_keep_the_same_figures) {
    run("learn copy", "1\ntry\nhint\n6\n");
    assert_string_equal(marks_of("lesson,copy"), "no,0,1,1");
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

TEST(a_hint_that_costs_nothing_does_not_list_the_lost_sizes) {
    home_write("l", HEAD "rules: nim, take 1 3 4\nstep: verdict\nboard: 7\nsay: A?\nthen: B.\n");
    const char *out = run("learn l", "hint\nlost\n").out;
    assert_has(out, "Hint: Work upward from 1.");
    assert_lacks(out, "traps are");
    assert_twins("yes,1,1,1");
}

TEST(practice_says_what_is_left_but_after_a_break_that_tells_no_mark) {
    home_write("l", HEAD "step: move\nheaps: 2\nlargest: 9\ntimes: 3\nsay: A?\nthen: B.\n");
    for (int board = 1; board <= 3; board++) {
        assert_has(run("learn l", "hint\nhint\nhint\n").out,
                   phrase("This is board %d of 3.", board));
    }
    assert_has(run("learn l", "").out, "Get 1 more right to go on.");
    assert_twins("no,0,3,3");
}

TEST(the_name_is_shown_in_the_games_that_a_homework_opens) {
    home_write("l", HEAD MOVE);
    assert_has(run("learn l --player McDonald", "1 1\nplay\n").out, "McDonald vs Computer");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(each_question_counts_once_and_only_its_first_try),
        HOME_TEST(everyone_is_out_of_all_the_questions_from_the_first_answer_on),
        HOME_TEST(the_hint_that_names_the_move_costs_the_point_even_across_a_break),
        HOME_TEST(an_answer_that_a_hint_gave_does_not_count_for_the_next_board),
        HOME_TEST(neither_quitting_nor_a_second_go_changes_a_mark),
        HOME_TEST(rewording_or_renaming_keeps_the_marks_and_the_place),
        HOME_TEST(other_questions_or_another_title_are_new_work_and_the_pupil_is_told),
        HOME_TEST(a_title_that_is_used_again_gives_nobody_an_old_mark),
        HOME_TEST(pages_help_and_the_order_of_steps_may_change_and_no_question_is_passed_over),
        HOME_TEST(a_repeated_board_is_another_question),
        HOME_TEST(a_dealt_steps_first_boards_are_its_questions_and_the_rest_are_practice),
        HOME_TEST(a_board_that_was_left_unanswered_comes_back_the_same),
        HOME_TEST(quitting_an_exam_gets_the_same_game_back_and_undoes_no_slip),
        HOME_TEST(a_terminal_asks_each_pupil_for_a_name_and_shows_it_throughout),
        HOME_TEST(a_mark_is_told_once_and_to_nobody_who_only_types_the_name),
        HOME_TEST(built_in_lessons_drills_and_rivals_keep_the_same_figures),
        HOME_TEST(any_title_is_stored_and_found_again),
        HOME_TEST(an_answer_on_one_heap_need_not_name_it),
        HOME_TEST(a_hint_that_costs_nothing_does_not_list_the_lost_sizes),
        HOME_TEST(practice_says_what_is_left_but_after_a_break_that_tells_no_mark),
        HOME_TEST(the_name_is_shown_in_the_games_that_a_homework_opens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
