/* What is left after kill -9. This file's rename stands in for the library's. */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "flow/activities/activities.h"
#include "flow/dispatch.h"
#include "games/registry.h"
#include "support/shell.h"
#include "support/term.h"

static int renames_left = -1;

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): libc's are reserved. */
int rename(const char *from, const char *to) {
    if (renames_left-- == 0) {
        (void)raise(SIGKILL);
    }
    return renameat(AT_FDCWD, from, AT_FDCWD, to);
}

/* Plays the first game of a match on one heap of 2, and is killed once its last move has made so
 * many renames. Returns false if the move needed no more. */
static bool is_killed_in_last_move(int renames) {
    const pid_t child = fork();
    if (child == 0) {
        const Action take_one = {.request = REQUEST_MOVE, .move = move_taking(0, 1)};
        App app;
        app_init(&app, 1);
        game_open(&app, &(GameSettings){.rules = {.game = &nim_game}, .seating = {.rounds = 1}},
                  &(NumberList){.values = (uint64_t[]){2}, .count = 1});
        dispatch(&app, &take_one);
        renames_left = renames;
        dispatch(&app, &take_one);
        _exit(0);
    }
    int status = 0;
    assert_true(child > 0 && waitpid(child, &status, 0) == child);
    return WIFSIGNALED(status);
}

TEST(a_match_goes_on_after_a_kill_at_any_point_between_its_games) {
    int renames = 0;
    for (; is_killed_in_last_move(renames); renames++) {
        assert_has(run("resume", "1\n1\n1\n").out, "\nMatch: drawn 1 : 1\n");
        assert_refused(run("resume", ""), 1, "no unfinished game");
        assert_string_equal(shell("ls -A " GAMES_FOLDER " | grep -vc draft; rm -r .local").out,
                            "2\n");
    }
    assert_true(renames >= 2);
}

static unsigned long stored_ms_of_seat_two(void) {
    const char *used = shell("sed -n 's/^time used: [0-9]* //p' " GAMES_FOLDER "/*.txt").out;
    return strtoul(used, NULL, 10);
}

TEST(a_turns_time_is_stored_as_it_passes) {
    static const char *const cases[][3] = {
        {"", "", "Bob to move"},
        {"", "?", "Help"},
        {"", "x", "Explore"},
        {"--plain", "", "Bob to move"},
        {"--plain", "explore\r", "Explore"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Term *term =
            term_start(80, 24, phrase("nim 9 --opponent human --clock 600 %s", cases[i][0]));
        term_expect(term, "Radha to move");
        term_press(term, "1\r", "Bob to move");
        term_press(term, cases[i][1], cases[i][2]);
        for (const double since = clock_ms(); stored_ms_of_seat_two() < 1000;) {
            term_keep_waiting(term, since, "the time to be stored");
        }
        term_close(term);
        assert_has(run("resume", "").out, "Bob to move, with 9:");
        shell("rm -r .local");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(a_match_goes_on_after_a_kill_at_any_point_between_its_games),
        HOME_TEST(a_turns_time_is_stored_as_it_passes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
