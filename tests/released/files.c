/* The files in tests/data are as releases wrote or read them. Never change one. */
#include "support/check.h"
#include "support/home.h"
#include "support/shell.h"

#define VERSION_1 "\"$NIMSUM_SOURCE\"/tests/data/version-1"
#define VERSION_2 "\"$NIMSUM_SOURCE\"/tests/data/version-2"
#define VERSION_3 "\"$NIMSUM_SOURCE\"/tests/data/version-3"

TEST(files_of_version_1_still_open_whole) {
    Result result = shell("echo redo | nimsum resume " VERSION_1 "/nim.txt");
    assert_has(result.out, "last stone loses · take 1 to 3 · Zoë #1 vs Computer (medium)\n");
    assert_has(result.out, "Heaps: 0 6 6\n");
    assert_has(result.out, "Heaps: 0 2 6\n");
    assert_has(home_read(home_only_game()), "first: seat 2\nseed: 42\nhints: 1\nundos: 1\n");
    assert_has(shell("nimsum review " VERSION_1 "/chalkboard.txt").out, "3. Radha erased 3. ?? ");
    result = shell("cp " VERSION_1 "/progress.txt " VERSION_1 "/setup.txt " DATA_FOLDER
                   "; printf 'free\\nback\\nlearn\\npractice\\nmixed\\n' | nimsum");
    assert_string_equal(result.err, "");
    assert_has(result.out, "Board: Twenty-one");
    assert_int_equal(count_in(result.out, "(done)"), 1);
    assert_has(result.out, "You missed this one before");
}

TEST(a_match_and_its_files_of_version_2_open_whole) {
    shell("mkdir -p " DATA_FOLDER "; cp " VERSION_2 "/* " DATA_FOLDER);
    const Result result = run("resume " DATA_FOLDER "/match.txt", "4\n");
    assert_has(result.out, "Ben to move, with 0:57 left");
    assert_has(result.out, "After game 3 of 4: Games won: Ann 3, Ben 0. Hints used: Ann 1, Ben 3.");
    assert_has(home_read(DATA_FOLDER "/match.txt"), "score: 2 0\nhints used: 1 3\n");
    assert_has(run("", "free play\nstart\n").out, "Game 1 of 10. Ann starts.");
    assert_has(run("", "learn\npractice\n").out, "The nim-sum: level 3 of 10");
}

TEST(games_in_disguise_of_version_2_open_whole) {
    Result result = shell("echo redo | nimsum resume " VERSION_2 "/take-set.txt");
    assert_has(result.out, "take 1, 3 or 4 · You vs Computer (perfect)\n");
    assert_has(result.out, "Heaps: 4 12\n");
    assert_has(result.out, "Heaps: 0 11\n");
    result = shell("echo redo | nimsum resume " VERSION_2 "/kayles.txt");
    assert_has(result.out, "Rows: 0 4 5\nRadha to move");
    assert_has(result.out, "Rows: 0 4 2 2\nBob to move");
    result = shell("nimsum resume " VERSION_2 "/stairs.txt");
    assert_has(result.out, "You vs Computer (medium)\n");
    assert_has(result.out, "Stairs: 0 4 4 1\n");
    shell("cp " VERSION_2 "/setup-take-set.txt " DATA_FOLDER "/setup.txt");
    assert_has(run("", "free play\nstart\n").out, "take 2, 5 or 6 · You vs Computer (easy)\n");
}

TEST(a_last_stone_that_a_take_set_ignored_stays_ignored) {
    shell("mkdir -p " DATA_FOLDER "; sed 's/stone: wins/stone: loses/' " VERSION_2
          "/setup-take-set.txt >" DATA_FOLDER "/setup.txt");
    assert_has(run("", "free play\nstart\n").out, "last move wins · take 2, 5 or 6 · You");
    run("", "free play\nlast stone loses\nstart\n");
    assert_has(run("", "free play\nstart\n").out, "last move loses · take 2, 5 or 6 · You");
}

TEST(a_lesson_of_version_1_can_be_taken) {
    const Result result =
        run("learn " VERSION_1 "/lesson.txt",
            "2 3\nc\nlost\nc\n1 2\nc\n1 1\nc\n6\nc\n8 4 1\nc\n4 2\nc\n3\nc\n6\nc\n2\nc\n");
    assert_has(result.out, "An indented line continues the text.");
    assert_has(result.out, "The value was right.");
    assert_has(result.out, "11 of 12: These boards are dealt.");
}

TEST(homework_of_version_2_is_untitled_until_its_file_is_opened_again) {
    need_command("report");
    shell("mkdir -p " DATA_FOLDER "; cp " VERSION_2 "/progress-homework.txt " DATA_FOLDER
          "/progress.txt");
    run("practice verdict", "won\n"); /* which writes the file anew */
    const char *homework = "nimsum report --csv | grep ,homework, | cut -d, -f3- | sort";
    assert_string_equal(shell(homework).out,
                        "untitled homework,no,,,,\r\nuntitled homework,yes,,,,\r\n");
    run("learn " VERSION_2 "/homework.txt", "");
    assert_has(run("learn " VERSION_1 "/lesson.txt", "").out, "2 of 12");
    assert_string_equal(shell(homework).out, "Every kind of step,no,,,,\r\nTwins,yes,,,,\r\n");
}

TEST(games_of_version_3_open_whole) {
    static const char *const cases[][3] = {
        {"review " VERSION_3 "/ends.txt", "Ann vs Ben\n",
         "2. Ben erased the 2 and the 4 on the right."},
        {"resume " VERSION_3 "/rule.txt", "You vs Computer (medium)\n", "Heaps: 2 1 12\n"},
        {"review " VERSION_3 "/named-rule.txt", "split unevenly",
         "1. You split heap 1 into 2 and 7."},
        {"review " VERSION_3 "/range.txt", "take 2 to 5 or 9", "1. You took 9 from heap 1."},

        {"resume " VERSION_3 "/challenge.txt", "Game 2, best of three.", "Heaps: 4 4\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Result result = run(cases[i][0], "");
        assert_has(result.out, cases[i][1]);
        assert_has(result.out, cases[i][2]);
    }
    shell("rm -rf .local");
    run("resume " VERSION_3 "/challenge.txt", "undo\n");
    assert_has(home_read(home_only_game()), "score: 0 1\nearlier help: yes\n");
}

TEST(progress_and_the_set_up_of_version_3_open_whole) {
    shell("mkdir -p " DATA_FOLDER "; cp " VERSION_3 "/progress.txt " VERSION_3
          "/setup.txt " DATA_FOLDER);
    assert_has(run("", "free play\n").out, "Lamps 2: None");
    assert_has(run("rivals", "").out, "Fox: 2 of 3 stars");

    if (can_run("report")) {
        assert_has(run("report --csv", "").out, ",homework,New in version 2,no,1,2,1,2027-01-01");
    }
    run("practice split", "1\n"); /* which writes it anew, and gives a day two untried riddles */
    assert_string_equal(shell("sed 's, / 0 / 0 / / 0 / 0 /$,,' " DATA_FOLDER
                              "/progress.txt >kept; grep -vxFf kept " VERSION_3 "/progress.txt")
                            .out,
                        "nimsum progress 3\n");
}

static const char *homework_marks(void) {
    return shell("nimsum report --csv | grep ,homework, | cut -d, -f1,3-7").out;
}

TEST(half_finished_homework_of_version_3_goes_on_in_the_same_column_as_a_classmates) {
    need_command("report");
    shell("mkdir -p " DATA_FOLDER "/players/ann; cp " VERSION_3 "/progress.txt " DATA_FOLDER
          "/players/ann");
    assert_has(run("learn " VERSION_3 "/lesson.txt --player ann", "").out, "4 of 4");
    run("learn " VERSION_3 "/lesson.txt --player ben", "c\n3 6\n");
    assert_string_equal(homework_marks(),
                        "Ann,New in version 2,no,1,4,1\nBen,New in version 2,no,1,4,0\n");
}

TEST(homework_of_version_3_keeps_its_figures_when_its_title_comes_with_other_questions) {
    need_command("report");
    shell("mkdir -p " DATA_FOLDER "; cp " VERSION_3 "/progress.txt " DATA_FOLDER
          "; sed 's/board: 6/board: 9/' " VERSION_3 "/lesson.txt >l");
    assert_has(run("learn l", "c\n3 6\n").out, "1 of 4: This lesson has changed");
    assert_string_equal(
        homework_marks(),
        "(no name),New in version 2,no,1,2,1\n(no name),New in version 2 (2),no,1,4,0\n");
}

#define DEALT_STEP "marks: 2 3 1 / 2027-01-01 / 4 done / decide / nim, max-take 2 /\\n"

TEST(a_dealt_step_of_version_3_keeps_its_figures_or_goes_on_as_its_first_boards) {
    need_command("report");
    const char *copy = "mkdir -p " DATA_FOLDER "; sed 's|^marks for: rival fox|" DEALT_STEP
                       "&|' " VERSION_3 "/progress.txt >" DATA_FOLDER "/progress.txt";
    shell(
        phrase("%s; echo lesson: homework New in version 2 >>" DATA_FOLDER "/progress.txt", copy));
    const char *out =
        run("learn " VERSION_3 "/lesson.txt", "restart\nc\n3\ntry\n3 6\nc\nnone\n").out;
    assert_has(out, "this time is for practice");
    assert_string_equal(homework_marks(), "(no name),New in version 2,yes,3,5,2\n");
    shell(copy);
    run("learn " VERSION_3 "/lesson.txt", "");
    assert_string_equal(homework_marks(), "(no name),New in version 2,no,2,4,2\n");
}

TEST(a_lesson_of_version_2_can_be_taken) {
    const Result result = run("learn " VERSION_3 "/lesson.txt", "c\n3 6\nc\nnone\nc\n");
    assert_has(result.out,
               "It is wrapped, then: continued on a line that looks like a key. That was all.");
    assert_has(result.out, "Right: The multiples of 3.");
    assert_has(result.out, "Right: There is none.");
    assert_has(result.out, "4 of 4: These boards are dealt.");
}

TEST(what_no_longer_means_anything_is_carried_through_a_save) {
    static const char retired[] = "best streak: 12\nbest sprint: 7\nlevel: medium\nsteps: final 1\n"
                                  "lesson: exam\nmarks for: exam\n"
                                  "marks: 3 4 0 / 2026-12-29 / 1 done / exam / nim /\n";
    home_write("retired", retired);
    home_write(DATA_FOLDER "/progress.txt", phrase("nimsum progress 3\n%s", retired));
    assert_string_equal(run("learn 1", "3\n").err, "");
    assert_has(home_read(DATA_FOLDER "/progress.txt"), "marks for: backward");
    assert_string_equal(shell("grep -vxFf " DATA_FOLDER "/progress.txt retired").out, "");
    assert_string_equal(run("learn", "").err, "");
}

TEST(a_build_without_the_daily_game_loses_nothing_that_it_stored) {
    shell("mkdir -p " GAMES_FOLDER "; cp " VERSION_3 "/progress.txt " DATA_FOLDER "; cp " VERSION_3
          "/daily.txt " GAMES_FOLDER);
    assert_string_equal(shell("echo 1 | \"$NIMSUM_BARE\" practice split").err, "");
    assert_has(home_read(DATA_FOLDER "/progress.txt"), "\nday: ");
    assert_string_equal(
        shell("grep -vxFf " DATA_FOLDER "/progress.txt " VERSION_3 "/progress.txt").out,
        "nimsum progress 3\n");
    assert_int_equal(shell("echo past | \"$NIMSUM_BARE\" && cmp " VERSION_3
                           "/daily.txt " GAMES_FOLDER "/daily.txt")
                         .status,
                     0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(files_of_version_1_still_open_whole),
        HOME_TEST(a_match_and_its_files_of_version_2_open_whole),
        HOME_TEST(games_in_disguise_of_version_2_open_whole),
        HOME_TEST(a_last_stone_that_a_take_set_ignored_stays_ignored),
        HOME_TEST(a_lesson_of_version_1_can_be_taken),
        HOME_TEST(homework_of_version_2_is_untitled_until_its_file_is_opened_again),
        HOME_TEST(games_of_version_3_open_whole),
        HOME_TEST(progress_and_the_set_up_of_version_3_open_whole),
        HOME_TEST(half_finished_homework_of_version_3_goes_on_in_the_same_column_as_a_classmates),
        HOME_TEST(
            homework_of_version_3_keeps_its_figures_when_its_title_comes_with_other_questions),
        HOME_TEST(a_dealt_step_of_version_3_keeps_its_figures_or_goes_on_as_its_first_boards),
        HOME_TEST(a_lesson_of_version_2_can_be_taken),
        HOME_TEST(what_no_longer_means_anything_is_carried_through_a_save),
        HOME_TEST(a_build_without_the_daily_game_loses_nothing_that_it_stored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
