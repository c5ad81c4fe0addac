/* What is left after kill -9. This file's rename stands in for the library's. */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/app.h"
#include "games/moves.h"
#include "games/registry.h"
#include "modes/play/casual.h"
#include "modes/rivals/challenge.h"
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

static void take(App *app, uint64_t amount) {
    dispatch(app, &(Action){.command = &command_move, .move = move_taking(0, amount)});
}

/* The first game of a match, on one heap of 2. */
static void begin_match(App *app) {
    game_open(app, &(GameSettings){.rules = {.game = &nim_game}, .seating = {.rounds = 1}},
              &(NumberList){.values = (uint64_t[]){2}, .count = 1});
    take(app, 1);
}

/* The Hare always takes 3, here from heaps of 11 and then 6. */
static void begin_challenge(App *app) {
    challenge_open_new(app, rival_at(0), &challenge_contest, "");
    take(app, 3), take(app, 3), take(app, 1), take(app, 3);
}

static void begin_second_game(App *app) {
    begin_challenge(app);
    take(app, 1);
    dispatch_command(app, &command_continue);
    take(app, 2), take(app, 3);
}

/* Plays until one stone is left, takes it, and is killed once that has made so many renames.
 * Returns false if the move needed no more. */
static bool is_killed_in_last_move(void (*begin)(App *app), int renames) {
    const pid_t child = fork();
    if (child == 0) {
        App app;
        app_init(&app, 0);
        begin(&app);
        renames_left = renames;
        take(&app, 1);
        _exit(0);
    }
    int status = 0;
    assert_true(child > 0 && waitpid(child, &status, 0) == child);
    return WIFSIGNALED(status);
}

TEST(a_match_goes_on_after_a_kill_at_any_point_between_its_games) {
    int renames = 0;
    for (; is_killed_in_last_move(begin_match, renames); renames++) {
        assert_has(run("resume", "1\n1\n1\n").out, "\nMatch: drawn 1 : 1\n");
        assert_refused(run("resume", ""), 1, "no unfinished game");
        assert_string_equal(shell("ls -A " GAMES_FOLDER " | grep -vc draft; rm -r .local").out,
                            "2\n");
    }
    assert_true(renames >= 2);
}

TEST(a_challenge_and_its_stars_survive_a_kill_at_the_end_of_any_game) {
    void (*const beginnings[])(App *) = {begin_challenge, begin_second_game};
    for (size_t i = 0; i < COUNT_OF(beginnings); i++) {
        int renames = 0;
        for (; is_killed_in_last_move(beginnings[i], renames); renames++) {

            const bool lost_move = strstr(run("rivals hare", "").out, "Heaps: 1\n") != NULL;
            run("rivals hare", phrase("%s2\n1\n", lost_move ? "1\n" : ""));
            assert_has(run("rivals", "").out, "You have 2 of 51 stars");
            assert_refused(run("resume", ""), 1, "no unfinished game");
            shell("rm -r .local");
        }
        assert_true(renames >= 2);
        shell("rm -r .local");
    }
}

static unsigned long stored_ms_of_seat_two(void) {
    const char *used = shell("sed -n 's/^time used: [0-9]* //p' " GAMES_FOLDER "/*.txt").out;
    return strtoul(used, NULL, 10);
}

TEST(a_turns_time_is_stored_as_it_passes) {
    static const char *const cases[][3] = {
        {"", "", "Bob to move"},
        {"", "?", "Help"},
        {"", "x", "Free play"},
        {"--plain", "", "Bob to move"},
        {"--plain", "explore\r", "Free play"},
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
        HOME_TEST(a_challenge_and_its_stars_survive_a_kill_at_the_end_of_any_game),
        HOME_TEST(a_turns_time_is_stored_as_it_passes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
