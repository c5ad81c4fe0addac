/* What a lesson asks for can be done, under every set of rules. */
#include "app/app.h"
#include "modes/lessons/lesson_steps.h"
#include "support/check.h"
#include "support/home.h"
#include "support/pupil.h"
#include "support/shell.h"

/* Returns how many of its boards the computer had to start. */
static int take_exam(const char *rules, uint64_t seed) {
    const char *file = phrase("nimsum lesson 1\ntitle: T\nstep: exam\ngames: %s; nim\ntimes: "
                              "3\nsay: a\nthen: PASSED\n",
                              rules);
    App app;
    Lesson lesson;
    int lost_boards = 0;
    shell("rm -rf .local");
    app_init(&app, 1);
    assert_true(lesson_parse(&lesson, (Bytes){file, strlen(file)}, NULL));
    lesson_open_own(&app, &lesson, "exam-test", seed);
    for (int game = 0; game < 3; game++) {
        const BoardScene *scene = &app_scene(&app)->board;
        assert_string_equal(rule_text_of(match_rules(scene->match)), game == 1 ? "nim" : rules);
        lost_boards += scene->question.ask == ASK_WAIT ? 1 : 0;
        while (scene->question.ask != ASK_CHOICE) {
            if (!pupil_goes_on(&app)) {
                dispatch(&app, &(Action){.command = &command_move, .move = scene->analysis.move});
            }
        }
        assert_string_equal(pupil_note_title(&app), "You win");
        assert_int_equal(strstr(pupil_note(&app), "PASSED") != NULL, game == 2);
        dispatch_command(&app, game < 2 ? &command_continue : &command_quit);
    }
    assert_true(app_finish(&app, &(Error){NULL}));
    if (can_run("report")) {
        assert_has(run("report --csv", "").out, ",homework,T,yes,3,3,0,");
    }
    assert_int_equal(home_count_files(GAMES_FOLDER), 0);
    return lost_boards;
}

TEST(an_exam_step_is_that_many_games_which_can_all_be_won) {
    static const char *const rules[] = {"nim",
                                        "nim, misere",
                                        "nim, max-take 1",
                                        "nim, misere, max-take 3",
                                        "nim, take 1 3 4",
                                        "chalkboard",
                                        "chalkboard, ends",
                                        "kayles",
                                        "stairs",
                                        "nim, rule grundy"};
    int lost_boards = 0;
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        lost_boards += take_exam(rules[i], i);
    }
    assert_between(lost_boards, 3, 20);
}

static const char *explore(const char *board, int times, const char *typed) {
    home_write("lesson.txt", phrase("nimsum lesson 1\ntitle: T\nrules: chalkboard\nstep: "
                                    "explore\nboard: %s\ntimes: %d\nsay: a\nthen: b\n",
                                    board, times));
    return run("learn lesson.txt", typed).out;
}

TEST(equal_numbers_need_not_all_be_explored) {
    assert_has(explore("5 5 5", 3, "5\n"), "The lesson is done");
    assert_has(explore("1 1 2", 3, "1\ntry\n2\n"), "The lesson is done");
    const char *again = explore("1 1 2", 3, "1\ntry\n1\n");
    assert_has(again, "You have tried that one. Try one more move.");
    assert_lacks(again, "The lesson is done");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(an_exam_step_is_that_many_games_which_can_all_be_won),
        HOME_TEST(equal_numbers_need_not_all_be_explored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
