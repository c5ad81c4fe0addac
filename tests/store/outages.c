/* Folders that cannot be written, read or locked, and what happens when they can again. */
#include <fcntl.h>
#include <linux/capability.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/shell.h"
#include "support/term.h"

#define PROGRESS DATA_FOLDER "/progress.txt"
#define HOT_SEAT "nim 9 9 --opponent human"

static void set_modes(mode_t mode) {
    assert_int_equal(shell("mkdir -p " GAMES_FOLDER).status, 0);
    assert_int_equal(chmod(GAMES_FOLDER, mode), 0);
    assert_int_equal(chmod(DATA_FOLDER, mode), 0);
}

static void forbid_writing(void) {
    set_modes(0500);
}

static void allow_writing(void) {
    set_modes(0700);
}

/* Tall enough that nothing scrolls away. */
static Term *start_plain(const char *arguments) {
    return term_start(120, 200, phrase("%s --plain", arguments));
}

static void end_input(Term *term) {
    term_send(term, "\004");
    assert_int_equal(term_wait(term), 0);
    assert_lacks(term_screen(term), "could not save");
    term_close(term);
}

static void end_by_signal(Term *term, int number) {
    assert_int_equal(kill(term->pty.job, number), 0);
    const int status = term_wait(term);
    assert_true(WIFSIGNALED(status));
    assert_int_equal(WTERMSIG(status), number);
}

/* As a copy on another computer would, whose flock on a folder does not reach this one. */
static int hold_lock(void) {
    const int descriptor =
        open(DATA_FOLDER "/.lock", O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    assert_true(descriptor >= 0);
    assert_int_equal(fcntl(descriptor, F_SETLK, &(struct flock){.l_type = F_WRLCK}), 0);
    return descriptor;
}

TEST(a_lesson_finished_in_an_outage_is_saved_on_the_way_out) {
    forbid_writing();
    Term *term = start_plain("learn 1");
    term_press(term,
               "1 3\nc\n1 1\nt\n1 2\nt\n1 3\nc\n1 2\n1 3\nc\nlost\nc\n1 2\n1 3\n1 3\n1 3\nc\n",
               "cannot save");
    allow_writing();
    end_input(term);
    assert_has(home_read(PROGRESS), "\nlesson: ");
}

TEST(games_that_were_left_and_the_set_up_are_saved_at_the_next_chance) {
    forbid_writing();
    Term *term = start_plain("");
    term_press(term, "free\nname 1 Ann\nset 9 9\nstart\n1 7\nnew\nyes\n1 1\nback\nback\nfree\n",
               "Name 1: Ann");
    term_press(term, "nonsense\n", "'nonsense'");
    assert_int_equal(count_in(term_screen(term), "Numbers: 9 9"), 2);
    assert_int_equal(count_in(term_screen(term), "cannot save"), 1);
    allow_writing();
    term_press(term, "back\npast\n", "Ann vs Computer (easy): unfinished");
    assert_int_equal(home_count_files(GAMES_FOLDER), 2);
    assert_has(shell("cat " GAMES_FOLDER "/*").out, "moves:\ntake 7 from heap 1\n");
    assert_has(home_read(DATA_FOLDER "/setup.txt"), "seat 1: Ann\n");
    end_input(term);
}

TEST(kept_progress_joins_what_another_copy_wrote) {
    forbid_writing();
    Term *term = start_plain("practice --seed 1");
    term_press(term, "won\n", "cannot save");
    allow_writing();
    home_write(PROGRESS, "nimsum progress 1\nlesson: copy\n");
    end_input(term);
    assert_has(home_read(PROGRESS), "skill: verdict 1\nlesson: copy\n");
}

TEST(each_outage_is_reported_and_the_last_move_is_saved_on_quitting) {
    Term *term = term_start(80, 24, HOT_SEAT);
    forbid_writing();
    term_press(term, "1\r", "cannot save");
    allow_writing();
    term_press(term, "2\r", "Bob took 2");
    term_expect_gone(term, "not saved");
    forbid_writing();
    term_press(term, "3\r", "cannot save");
    allow_writing();
    term_quit(term);
    assert_has(home_read(home_only_game()), "take 3 from heap 1\n");
}

TEST(a_signal_leaves_time_for_the_last_try) {
    static const int signals[] = {SIGTERM, SIGHUP, SIGINT};
    for (size_t i = 0; i < 2 * COUNT_OF(signals); i++) {
        const bool plain = i % 2 == 1;
        forbid_writing();
        Term *term = plain ? start_plain(HOT_SEAT) : term_start(80, 24, HOT_SEAT);
        term_press(term, plain ? "1 1\n" : "\r", "cannot save");
        allow_writing();
        end_by_signal(term, signals[i / 2]);
        term_close(term);
        assert_int_equal(home_count_files(GAMES_FOLDER), i + 1);
    }
}

TEST(a_failed_last_try_is_told_on_the_restored_terminal) {
    forbid_writing();
    Term *term = term_start(80, 24, HOT_SEAT);
    term_press(term, "\r", "cannot save");
    end_by_signal(term, SIGTERM);
    term_assert_restored(term);
    term_expect(term, "nimsum: could not save your latest moves: ");
    term_close(term);
    const Result result = run("", "free\nname 1 Ann\n");
    assert_int_equal(result.status, 0);
    assert_has(result.err, "could not save the set-up: ");
    assert_has(run("practice --seed 1", "won\n").err, "could not save your progress: ");
    allow_writing();
}

TEST(a_record_waits_for_the_lock_and_stays_one_file) {
    run(HOT_SEAT, "1 1\n");
    const int lock = hold_lock();
    Term *term = start_plain("resume");
    term_press(term, "1 2\n1 3\n", "Heaps: 3 9");
    term_expect(term, "cannot save");
    assert_lacks(home_read(home_only_game()), "take 2");
    end_input(term);
    assert_has(home_read(home_only_game()), "take 2 from heap 1\ntake 3 from heap 1\n");
    assert_int_equal(close(lock), 0);
}

TEST(progress_waits_for_the_lock) {
    home_write(PROGRESS, "nimsum progress 1\n");
    const int lock = hold_lock();
    Term *term = start_plain("practice --seed 1");
    term_press(term, "won\n", "cannot save");
    assert_has(term->raw.data, "another program has locked the folder");
    assert_string_equal(home_read(PROGRESS), "nimsum progress 1\n");
    assert_int_equal(close(lock), 0);
    end_input(term);
    assert_has(home_read(PROGRESS), "skill: verdict 1\n");
}

TEST(a_folder_that_cannot_be_locked_is_written_without_a_lock) {
    set_modes(0300);
    assert_int_equal(mkdir(DATA_FOLDER "/.lock", S_IRWXU), 0);
    assert_string_equal(run(HOT_SEAT, "1 1\n1 2\n1 3\n").err, "");
    assert_lacks(run("practice --seed 1", "won\n").err, "save");
    allow_writing();
    assert_has(home_read(home_only_game()), "take 3 from heap 1\n");
    assert_has(home_read(PROGRESS), "skill: verdict 1\n");
}

TEST(games_that_cannot_be_listed_are_not_called_none) {
    static const mode_t modes[] = {0, 0400};
    run(HOT_SEAT, "1 1\n");
    for (size_t i = 0; i < COUNT_OF(modes); i++) {
        assert_int_equal(chmod(GAMES_FOLDER, modes[i]), 0);
        assert_refused(run("resume", ""), 1, "games: Permission denied");
        assert_has(run("practice", "").err, "cannot list the games");
        const Result result = run("", "");
        assert_int_equal(count_in(result.err, "cannot list the games"), 1);
        assert_lacks(result.out, "Past games");
    }
    allow_writing();
}

/* So that modes bind the programs that root starts, as they do anyone else's. */
static int give_up_overriding_modes(void **state) {
    (void)state;
    const bool bound = geteuid() != 0 || (prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE) == 0 &&
                                          prctl(PR_CAPBSET_DROP, CAP_DAC_READ_SEARCH) == 0);
    return bound ? 0 : -1;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(a_lesson_finished_in_an_outage_is_saved_on_the_way_out),
        HOME_TEST(games_that_were_left_and_the_set_up_are_saved_at_the_next_chance),
        HOME_TEST(kept_progress_joins_what_another_copy_wrote),
        HOME_TEST(each_outage_is_reported_and_the_last_move_is_saved_on_quitting),
        HOME_TEST(a_signal_leaves_time_for_the_last_try),
        HOME_TEST(a_failed_last_try_is_told_on_the_restored_terminal),
        HOME_TEST(a_record_waits_for_the_lock_and_stays_one_file),
        HOME_TEST(progress_waits_for_the_lock),
        HOME_TEST(a_folder_that_cannot_be_locked_is_written_without_a_lock),
        HOME_TEST(games_that_cannot_be_listed_are_not_called_none),
    };
    return cmocka_run_group_tests(tests, give_up_overriding_modes, NULL);
}
