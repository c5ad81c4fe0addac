/* Links, pipes, read-only files, leftovers and large files in the data folder. */
#include "support/check.h"
#include "support/home.h"
#include "support/keys.h"
#include "support/shell.h"

#define PROGRESS DATA_FOLDER "/progress.txt"
#define SETUP DATA_FOLDER "/setup.txt"
#define GAME GAMES_FOLDER "/game.txt"

static const char record[] = "nimsum record 1\nrules: nim\nstart: 9 9\nmoves:\n";

static Result answer_a_drill(void) {
    return run("practice --seed 1", "won\n");
}

static Result edit_setup(const char *lines) {
    return run("", phrase("free play\n%sback\n", lines));
}

TEST(a_linked_record_is_written_through) {
    home_write("kept/game.txt", record);
    shell("mkdir -p " GAMES_FOLDER "; chmod 640 kept/game.txt; ln -s game.txt kept/link;"
          "ln -s \"$HOME/kept/link\" " GAME);
    run("resume", "1 2\n");
    run("resume " GAME, "1 3\n");
    assert_has(home_read("kept/game.txt"), "take 2 from heap 1\n");
    assert_has(home_read("kept/game.txt"), "take 3 from heap 1\n");
    assert_int_equal(home_count_files(GAMES_FOLDER), 1);
    assert_has(shell("test -L " GAME " && ls -l kept/game.txt").out, "-rw-r-----");
}

TEST(linked_progress_and_set_up_are_written_through_even_if_new) {
    home_write("progress", "nimsum progress 1\nlesson: copy\n");
    shell("mkdir -p " DATA_FOLDER "; ln -s ../../../progress " PROGRESS
          "; ln -s ../../../setup " SETUP);
    answer_a_drill();
    edit_setup("name 1 Ann\n");
    assert_has(home_read("progress"), "skill: verdict 1\nlesson: copy\n");
    assert_has(home_read("setup"), "seat 1: Ann\n");
}

TEST(a_read_only_record_is_continued_in_one_copy) {
    home_write(GAME, record);
    shell("chmod 444 " GAME);
    assert_string_equal(run("resume", "1 1\n1 1\n").err, "");
    assert_string_equal(home_read(GAME), record);
    assert_int_equal(home_count_files(GAMES_FOLDER), 2);
    assert_int_equal(count_in(shell("cat " GAMES_FOLDER "/*").out, "take 1 "), 4);
}

TEST(read_only_progress_and_set_up_are_left_alone) {
    home_write(PROGRESS, "nimsum progress 1\n");
    home_write(SETUP, "nimsum setup 1\n");
    shell("chmod 444 " PROGRESS " " SETUP);
    assert_has(answer_a_drill().err, "progress.txt: the file is read-only");
    assert_has(edit_setup("name 1 Ann\n").err, "setup.txt: the file is read-only");
    assert_string_equal(home_read(PROGRESS), "nimsum progress 1\n");
    assert_string_equal(home_read(SETUP), "nimsum setup 1\n");
}

TEST(a_pipe_in_the_data_folder_is_reported_and_left) {
    const Result result =
        shell("mkdir -p " DATA_FOLDER "; mkfifo " PROGRESS " " SETUP ";"
              "printf 'free\\nname 1 Ann\\nback\\nlearn\\n1\\n3\\n' | timeout 30 \"$NIMSUM\" &&"
              "test -p " PROGRESS " && test -p " SETUP);
    assert_int_equal(result.status, 0);
    assert_has(result.err, "progress.txt: not a regular file");
    assert_has(result.err, "setup.txt: not a regular file");
}

TEST(a_record_may_be_given_on_a_pipe) {
    assert_has(run("resume /dev/stdin", record).out, "Heaps: 9 9\n");
}

TEST(only_stale_drafts_are_removed) {
    home_write(GAMES_FOLDER "/.draft-old123", "");
    home_write(GAMES_FOLDER "/.draft-of-my-essay", "");
    home_write(DATA_FOLDER "/.draft-old456", "");
    shell("touch -t 200001010000 " GAMES_FOLDER "/.draft-* " DATA_FOLDER "/.draft-*");
    home_write(GAMES_FOLDER "/.draft-young1", "");
    run("nim 9 9", "1 1\n");
    const char *left = shell("ls -AR " DATA_FOLDER).out;
    assert_lacks(left, ".draft-old");
    assert_has(left, ".draft-of-my-essay");
    assert_has(left, ".draft-young1");
}

TEST(the_form_stores_no_mistakes) {
    edit_setup("limit 2\nname 1 Ann\n");
    Term *term = term_start(80, 24, "");
    term_click(term, "Free play", 0);
    keys_press(term, "Down Down 4 Space ! Down Down 0 Down Right Down Down Down Down Down ann");
    term_expect(term, "both players are called");
    keys_press(term, "Esc");
    term_quit(term);
    assert_has(home_read(SETUP), "board: small\nnumbers:\nlast stone: wins\nmax-take: 2\n");
    assert_has(home_read(SETUP), "opponent: medium\n");
    assert_has(home_read(SETUP), "seat 1: Ann\nseat 2:\n");
}

TEST(a_mistake_that_the_first_release_stored_still_opens) {
    home_write(SETUP, "nimsum setup 1\nseat 1: Ann\nboard: typed\nnumbers: abc\n");
    const Result result = edit_setup("name 2 Ben\n");
    assert_string_equal(result.err, "");
    assert_has(result.out, "Numbers: abc");
    assert_has(home_read(SETUP), "seat 1: Ann\nseat 2: Ben\n");
    assert_lacks(home_read(SETUP), "abc");
}

/* The key is the one that version 1.0.0 wrote. If it changes, solved mistakes come back. */
TEST(a_solved_mistake_keeps_its_key) {
    home_write(GAME, "nimsum record 1\nrules: nim\nstart: 3 4 5\nmoves:\n1 1\n");
    assert_has(run("practice --seed 1", "1 2\n").out, "one of your games");
    assert_has(home_read(PROGRESS), "\nsolved: 13318840681832225805\n");
    assert_lacks(run("practice --seed 1", "").out, "one of your games");
}

/* Comparing every line with every other would take minutes. */
TEST(large_progress_is_loaded_and_updated_whole) {
    const Result result = shell("mkdir -p " DATA_FOLDER "; { echo nimsum progress 1;"
                                "seq 300000 | sed 's/^/solved: /'; echo solved: 7; } >" PROGRESS ";"
                                "ulimit -t 30; echo won | nimsum practice --seed 1 >log &&"
                                "grep -c -e solved -e 'verdict 1' " PROGRESS);
    assert_string_equal(result.out, "300001\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(a_linked_record_is_written_through),
        HOME_TEST(linked_progress_and_set_up_are_written_through_even_if_new),
        HOME_TEST(a_read_only_record_is_continued_in_one_copy),
        HOME_TEST(read_only_progress_and_set_up_are_left_alone),
        HOME_TEST(a_pipe_in_the_data_folder_is_reported_and_left),
        HOME_TEST(a_record_may_be_given_on_a_pipe),
        HOME_TEST(only_stale_drafts_are_removed),
        HOME_TEST(the_form_stores_no_mistakes),
        HOME_TEST(a_mistake_that_the_first_release_stored_still_opens),
        HOME_TEST(a_solved_mistake_keeps_its_key),
        HOME_TEST(large_progress_is_loaded_and_updated_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
