/* Records and boards at the limits. Nothing is timed: each load is one that took many minutes while
 * its cost was out of proportion, so the test's usual patience is enough to tell. */
#include <poll.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/shell.h"
#include "support/term.h"

#define KAYLES                                                                                     \
    "printf 'nimsum record 2\\nrules: kayles\\nopponent: human\\nstart: 1000000\\nmoves:\\n'"
#define PATIENTLY "timeout -s KILL 60 \"$NIMSUM\" "

/* Every move splits the last row, so the board ends up 90,001 rows wide. */
static void store_wide_game(void) {
    shell("mkdir -p " GAMES_FOLDER "; { " KAYLES "; seq 90000 | sed 's/$/ 2 1/'; } >" GAMES_FOLDER
          "/wide.txt");
}

TEST(a_review_of_a_wide_board_marks_every_move) {
    store_wide_game();
    const Result result = shell(PATIENTLY "review | sed -n '4p; 1003,1004p; 90003,$p'");
    assert_has(result.out, "1. Radha knocked down pin 2 of row 1. ?? A mistake. That leaves ");
    assert_has(result.out, "1000. Bob knocked down pin 2 of row 1000. ?? A mistake. That leaves ");
    assert_has(result.out, "1001. Radha knocked down pin 2 of row 1001. ?? A mistake.\n");
    assert_has(result.out, "90000. Bob knocked down pin 2 of row 90000.");
    assert_has(result.out, "Radha had the winning side at the start.");
}

TEST(a_drill_reads_no_long_record) {
    run("nim 3 4 5 --opponent human", "1 1\n");
    store_wide_game();
    const Result result = shell(PATIENTLY "practice");
    assert_has(result.out, "Heaps: 3 4 5\n");
    assert_has(result.out, "This came up in one of your games.");
}

TEST(a_long_record_is_still_listed_and_continued) {
    store_wide_game();
    assert_has(run("", "past\n").out, "90000 moves");
    Term *term = term_start(80, 24, "");
    term_click(term, "Continue", 0);
    term_expect(term, "of row 90000");
    term_quit(term);
}

/* Each of its 100,000 moves is explained on 1,000 rows, and the reader stops at the first. */
TEST(a_review_gives_its_first_move_before_it_knows_its_last) {
    shell("{ " KAYLES " | sed \"s/1000000/$(seq -s ' ' 999999001 1000000000)/\"; "
          "seq 0 99999 | awk '{print $1 % 1000 + 1, 1, 1}'; } >long.txt");
    assert_has(shell("ulimit -t 10; nimsum review long.txt | head -n 4").out,
               "\n1. Radha knocked down pin 1");
}

/* One record under many names, so that Past games has seconds of work. */
TEST(a_signal_ends_long_work_and_restores_the_terminal) {
    store_wide_game();
    for (int i = 0; i < 3000; i++) {
        assert_int_equal(link(GAMES_FOLDER "/wide.txt", phrase(GAMES_FOLDER "/%d.txt", i)), 0);
    }
    for (int plain = 0; plain <= 1; plain++) {
        Term *term = term_start(80, 24, plain ? "--plain" : "");
        term_expect(term, "Continue");
        term_send(term, plain ? "past\nolder\nolder\n" : END "\r" END "\r" END "\r");
        assert_int_equal(poll(NULL, 0, 300), 0);
        assert_false(pty_job_is_resting(&term->pty));
        assert_int_equal(kill(term->pty.job, SIGTERM), 0);
        const int status = term_wait(term);
        assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGTERM);
        term_assert_restored(term);
        term_close(term);
    }
}

/* This set proves no period, so its table has ten million values. */
TEST(explore_keeps_the_tables_that_it_has_worked_out) {
    const Result result =
        shell("yes 'limit 1,3,4\nundo' | head -n 2000 | " PATIENTLY
              "explore nim 9999999 --take $(seq 100 | awk '{print $1 * $1 * $1}' | paste -s -d ,)");
    assert_int_equal(result.status, 0);
    assert_int_equal(count_in(result.out, "take 1, 3 or 4 · Free play"), 1000);
}

TEST(listing_a_game_does_not_solve_it) {
    for (int i = 1; i <= 63; i++) {
        home_write(phrase(GAMES_FOLDER "/%d.txt", i),
                   phrase("nimsum record 3\nrules: nim, rule 0.007%03o\nstart: 200000\nmoves:\n1 "
                          "into 1 199996\n",
                          (unsigned)i));
    }
    assert_has(shell(PATIENTLY "rivals hare").out, "You vs Hare");
    assert_has(shell(PATIENTLY "practice").out, "Drill 1 of 10");
    const char *out = shell("printf 'past\\n' | " PATIENTLY).out;
    assert_has(out, "Continue");
    assert_int_equal(count_in(out, "1 move · "), 50);
}

TEST(explore_keeps_up_on_huge_heaps_whose_period_begins_late) {
    const Result result =
        shell("yes 'grow 1' | head -n 100 | " PATIENTLY
              "explore nim --rule 0.56 $(seq 999000001 16661 999999999 | head -n 60)");
    assert_int_equal(result.status, 0);
    assert_int_equal(count_in(result.out, "Heaps: "), 101);
}

TEST(solve_looks_only_for_the_moves_that_it_shows) {
    /* An even heap is worth 1, and wins by taking 1. The rest are products of two large primes. */
    shell("{ yes 2 | head -n 11; seq 10000 | sed "
          "'s/.*/18446743979220271189\\n18446744030759878681/'; } >heaps");
    const Result result = shell("ulimit -t 5; nimsum solve nim --rule divisors --file heaps");
    assert_has(result.out, "More than 10 winning moves:\n  take 1 from heap 1\n");
    Term *term = term_start_script(
        80, 24, "\"$NIMSUM\" solve nim --rule divisors --file heaps --json | cat");
    term_expect(term, " of 20011. Ctrl-C stops.");
    term_send(term, "\003");
    term_wait(term);
    term_close(term);
}

TEST(judge_shows_its_progress_while_it_holds_its_answers) {
    Term *term = term_start_script(80, 24, "yes '2 3 4' | \"$NIMSUM\" judge nim --until-end");
    term_expect(term, "Working through line ");
    term_send(term, "\003");
    term_wait(term);
    term_close(term);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(a_review_of_a_wide_board_marks_every_move),
        HOME_TEST(a_drill_reads_no_long_record),
        HOME_TEST(a_long_record_is_still_listed_and_continued),
        HOME_TEST(a_review_gives_its_first_move_before_it_knows_its_last),
        HOME_TEST(a_signal_ends_long_work_and_restores_the_terminal),
        HOME_TEST(explore_keeps_the_tables_that_it_has_worked_out),
        HOME_TEST(listing_a_game_does_not_solve_it),
        HOME_TEST(explore_keeps_up_on_huge_heaps_whose_period_begins_late),
        HOME_TEST(solve_looks_only_for_the_moves_that_it_shows),
        HOME_TEST(judge_shows_its_progress_while_it_holds_its_answers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
