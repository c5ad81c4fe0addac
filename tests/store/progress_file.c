/* progress.txt, shared by two copies and at its limits. */
#include "app/app.h"
#include "support/shell.h"
#include "support/term.h"

#define PROGRESS DATA_FOLDER "/progress.txt"

/* A split drill states its heap, and the answer is that number's bits. */
static void split_rightly(Term *term, int drill) {
    term_expect(term, phrase("Drill %d of 10", drill));
    const char *question =
        strstr(strstr(term_screen(term), phrase("Drill %d of 10", drill)), "Split ");
    assert_non_null(question);
    const unsigned long heap = strtoul(question + strlen("Split "), NULL, 10);
    for (unsigned long group = 64; group > 0; group /= 2) {
        term_send(term, (heap & group) != 0 ? phrase("%lu ", group) : "");
    }
    term_press(term, "\nc\n", phrase("Drill %d of 10", drill + 1));
}

TEST(the_points_of_two_copies_add_up) {
    Term *first = term_start(160, 200, "practice split --plain --seed 1 --player Ann");
    Term *second = term_start(160, 200, "practice split --plain --seed 2 --player Ann");
    term_expect(second, "Drill 1");
    for (int drill = 1; drill <= 8; drill++) {
        split_rightly(first, drill);
    }
    split_rightly(second, 1);
    assert_has(home_read(DATA_FOLDER "/players/ann/progress.txt"), "skill: split 9\n");
    assert_has(term_screen(second), "Level 2");
    term_press(first, "3\n", "Not quite");
    assert_has(home_read(DATA_FOLDER "/players/ann/progress.txt"), "skill: split 7\n");
    term_close(first);
    term_close(second);
}

TEST(any_number_of_lessons_may_be_left_half_way) {
    shell("mkdir -p " DATA_FOLDER
          "; { echo nimsum progress 2; seq 1000 | sed 's/.*/steps: file-& 1/'; } >" PROGRESS);
    assert_string_equal(run("learn 1", "1 3\n").err, "");
    assert_int_equal(count_in(home_read(PROGRESS), "\nsteps: "), 1001);
    const Result result = run("learn 1", "");
    assert_string_equal(result.err, "");
    assert_has(result.out, "This is where you left off.");
}

TEST(a_full_file_is_left_readable) {
    Text full = {0};
    text_add(&full, "nimsum progress 2\nbest streak: 0\nbest sprint: 0\nlesson: ");
    while (full.length < FILE_MAX_BYTES - 1) {
        text_add(&full, "x");
    }
    text_add(&full, "\n");
    home_write(PROGRESS, full.data);
    assert_has(run("learn 1", "1 3\n").err, "it would grow past 8 MB, and could not be read again");
    assert_true(strcmp(home_read(PROGRESS), full.data) == 0);
    text_finish(&full);
}

TEST(a_change_that_could_not_be_read_back_is_not_written) {
    App app;
    Error loss = NULL;
    home_write(PROGRESS, "nimsum progress 2\n");
    app_init(&app, 1);
    app_record(&app, (ProgressChange){.kind = PROGRESS_DRILL_MISSED, .subject = "no drill"});
    assert_false(app_finish(&app, &loss));
    assert_has(loss, "'no drill' is not known here");
    assert_string_equal(home_read(PROGRESS), "nimsum progress 2\n");
}

TEST(a_count_at_its_limit_stays_there) {
    home_write(
        "match.txt",
        "nimsum record 2\nrules: nim\nrounds: 1\nhints used: 4294967295 0\nstart: 5 5\nmoves:\n");
    run("resume match.txt", "hint\n1 1\n");
    assert_has(run("resume", "").out, "Heaps: 4 4");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(the_points_of_two_copies_add_up),
        HOME_TEST(any_number_of_lessons_may_be_left_half_way),
        HOME_TEST(a_full_file_is_left_readable),
        HOME_TEST(a_change_that_could_not_be_read_back_is_not_written),
        HOME_TEST(a_count_at_its_limit_stays_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
