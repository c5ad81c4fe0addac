/* Matches, the clock and names, in line mode and on the screen. */
#include <signal.h>
#include <sys/wait.h>

#include "app/app.h"
#include "modes/play/casual.h"
#include "modes/play/play.h"
#include "support/keys.h"
#include "support/shell.h"

#define STORED "\"$NIMSUM_SOURCE\"/tests/data/version-2"
#define ONE_STONE "nim 1 --opponent human --names Ann,Ben"

static void assert_ends_with(const char *text, const char *end) {
    assert_has(text, end);
    assert_string_equal(text + strlen(text) - strlen(end), end);
}

TEST(a_match_needs_only_its_moves_and_ends_with_its_result) {
    assert_ends_with(run(ONE_STONE " --rounds 2", "1\n1\n1\n1\n").out, "\nMatch: drawn 2 : 2\n");
    const Result result =
        run("nim 2 --opponent human --names Ann,Ben --rounds 1", "hint\n1\n1\n2\n");
    assert_has(result.out, "Winner: Ben\nAfter game 1 of 2");
    assert_ends_with(result.out, "Hints used: Ann 1, Ben 0.\nMatch: Ben wins 2 : 0\n");
    assert_ends_with(run("chalkboard 3 3 --rounds 99", "").out, "Match: drawn 99 : 99\n");
}

TEST(a_match_that_is_left_between_games_goes_on_as_it_would_have) {
    const char *moves = phrase("%s", shell("for i in $(seq 40); do seq 7; done").out);
    const char *whole = phrase("%s", run("chalkboard --rounds 2 --seed 4", moves).out);
    assert_has(whole, "\nMatch: ");
    shell("rm -r .local");
    const char *first = phrase(
        "%s", run("chalkboard --rounds 2 --seed 4", phrase_of(moves, strlen("1\n") * 14)).out);
    assert_has(first, "After game 1");
    assert_lacks(first, "Match: ");
    assert_ends_with(run("resume", moves).out, strstr(whole, "\nMatch: "));
    assert_refused(run("resume", ""), 1, "no unfinished game");
}

TEST(a_record_keeps_its_clock) {
    run("nim 5 --clock 60", "1\n");
    assert_has(home_read(home_only_game()), "clock: 60\ntime used: ");
}

TEST(a_review_ends_with_the_loss_on_time) {
    home_write("late.txt", "nimsum record 2\nrules: nim\nopponent: human\nclock: 5\n"
                           "time used: 1000 5000\nstart: 3 4\nmoves:\n1 1\n2 1\n2 1\n");
    assert_ends_with(run("review late.txt", "").out, "Bob ran out of time.\nWinner: Radha\n");
    Term *term = term_start(80, 24, "review late.txt");
    term_expect(term, "of 3");
    term_press(term, END, "Radha wins");
    term_press(term, HOME RIGHT, "Move 2 of 3");
    term_quit(term);
}

TEST(bad_terms_are_refused) {
    static const char *const values[] = {"0", "100000", "-1", "1.5", "x", "''"};
    for (size_t i = 0; i < COUNT_OF(values); i++) {
        assert_refused(run(phrase("nim --rounds %s", values[i]), ""), 2, "rounds from 1 to 99");
        assert_refused(run(phrase("nim --clock %s", values[i]), ""), 2, "seconds from 1 to 86400");
    }
    assert_refused(shell("sed 's/score: .*/score: 3 1/' " STORED "/match.txt >m; nimsum resume m"),
                   2, "'score:' must add up to less than the 4 games of the match");
    assert_refused(shell("sed 's/score: .*/score: 2/' " STORED "/match.txt >m; nimsum resume m"), 2,
                   "should be two numbers, one for each seat");
}

TEST(the_other_seat_starts_after_a_finished_game_only) {
    const Result result =
        run("--seed 1", "free play\nopponent human\nnumbers 1\nstart\n1\nnew\nnew\nyes\n");
    assert_has(result.out, "Radha starts.\nHeaps: 1\n");
    assert_int_equal(count_in(result.out, "Bob starts."), 2);
}

TEST(names_given_in_a_game_are_remembered) {
    run("nim 1 --opponent human", "names\n1 %s Ann\n2 %S ANN\nstart\n2 Ben\nstart\n1\n");
    assert_has(home_read(home_only_game()), "seat 1: %s Ann\nseat 2: Ben\n");
    assert_has(run("chalkboard 5", "5\n").out, "Winner: Ben");
    assert_has(run("chalkboard 5 --names ben,Cy", "5\n").out, "Winner: Cy");
    assert_has(run("nim 5", "").out, "You vs Computer");
}

static int64_t now_ms;

static int64_t read_clock(void) {
    return now_ms;
}

static void take_one_after(App *app, int64_t ms) {
    now_ms += ms;
    dispatch(app, &(Action){.command = &command_move, .move = {.place = 0, .amount = 1}});
}

TEST(each_person_has_a_clock_that_a_pause_stops) {
    App app;
    app_init(&app, 1);
    app.clock = read_clock;
    game_open(&app, &(GameSettings){.rules = {.game = &nim_game}, .seating = {.clock_seconds = 10}},
              &(NumberList){.values = (uint64_t[]){9}, .count = 1});
    const Scene *scene = app_scene(&app);
    const Match *match = scene->board.match;
    take_one_after(&app, 4300);
    take_one_after(&app, 9999);
    assert_int_equal(scene->wakes_at, now_ms + 700);
    dispatch_command(&app, &command_pause);
    assert_int_equal(scene->wakes_at, 0);
    assert_false(scene_accepts(scene, &command_board));
    now_ms += 60000;
    dispatch_command(&app, &command_play_on);
    take_one_after(&app, 5699);
    assert_false(match_is_over(match));
    take_one_after(&app, 1);
    assert_int_equal(match->history.played, 3);
    assert_string_equal(scene->board.note.body.data, "Bob ran out of time.");
    assert_int_equal(scene->wakes_at, 0);
    assert_true(app_finish(&app, &(Error){NULL}));
    assert_has(run("", "past\n").out, "Radha won");
}

TEST(the_screen_ends_a_game_when_time_runs_out) {
    Term *term = term_start(80, 24, "chalkboard --clock 1");
    term_expect(term, "Radha ran out of time.");
    term_quit(term);
}

/* The wait is longer than the whole clock, so a clock that ran on would have run out. */
TEST(a_suspend_stops_the_clock_in_both_front_ends) {
    Term *const terms[] = {term_start(80, 24, "nim 9 --opponent human --clock 3"),
                           term_start(80, 24, "nim 9 --opponent human --clock 3 --plain")};
    for (size_t i = 0; i < COUNT_OF(terms); i++) {
        term_expect(terms[i], "Radha to move");
        term_send(terms[i], "\032");
        assert_true(WIFSTOPPED(term_wait(terms[i])));
    }
    assert_has(shell("{ sleep 3.1; echo 1; } | nimsum " ONE_STONE " --clock 1 --rounds 1").out,
               "Ann ran out of time.\nWinner: Ben\nAfter game 1");
    for (size_t i = 0; i < COUNT_OF(terms); i++) {
        assert_int_equal(kill(terms[i]->pty.job, SIGCONT), 0);
        term_expect(terms[i], "Radha to move");
        term_press(terms[i], "1\r", "Radha took 1");
        term_close(terms[i]);
    }
}

TEST(a_match_can_be_played_by_mouse_or_keys_at_any_size) {
    static const int sizes[][2] = {{80, 24}, {200, 50}};
    for (size_t i = 0; i < 2 * COUNT_OF(sizes); i++) {
        Term *term = term_start(sizes[i / 2][0], sizes[i / 2][1], "chalkboard 5 --no-animation");
        term_expect(term, "Radha to move");
        term_press(term, "5\r", "Match");
        term_click(term, "Match", 0);
        for (int game = 1; game <= 6; game++) {
            const char *button = game < 6 ? "Next game" : "Scoreboard";
            term_expect(term, phrase("Game %d of 6", game));
            for (int moves = 0; term_expect_either(term, button, "Mark a move") == 1; moves++) {
                assert_between(moves, 0, 7);
                term_press(term, HOME, "Enter would erase");
                if (i % 2 == 0) {
                    keys_press(term, "Enter");
                } else {
                    term_click(term, "Enter erase", 0);
                    keys_press(term, "Tab");
                }
            }
            term_click(term, button, 0);
        }
        term_expect(term, "Games won");
        term_click(term, "Menu", 0);
        term_expect(term, "Two players");
        term_quit(term);
    }
}

TEST(a_drawn_match_offers_a_decider_which_can_be_resumed) {
    const char *drawn =
        "free play\nopponent human\nnumbers 1 1\nrounds 1\nstart\n1 1\n2 1\n1 1\n2 1\n";
    const char *said = run("--seed 1", phrase("%sdecider\n1 1\n", drawn)).out;
    assert_has(said, "type decider.\nMatch: drawn 1 : 1\n");
    assert_has(said, "The deciding game.");
    said = run("resume", "2 1\n").out;
    assert_has(said, " wins 2 : 1\n");
    assert_lacks(said, "decider");
    assert_lacks(run("nim 1 1 --opponent human --rounds 1", "1 1\n2 1\n1 1\n2 1\n").out, "decider");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(a_match_needs_only_its_moves_and_ends_with_its_result),
        HOME_TEST(a_match_that_is_left_between_games_goes_on_as_it_would_have),
        HOME_TEST(a_record_keeps_its_clock),
        HOME_TEST(a_review_ends_with_the_loss_on_time),
        HOME_TEST(bad_terms_are_refused),
        HOME_TEST(the_other_seat_starts_after_a_finished_game_only),
        HOME_TEST(names_given_in_a_game_are_remembered),
        HOME_TEST(each_person_has_a_clock_that_a_pause_stops),
        HOME_TEST(the_screen_ends_a_game_when_time_runs_out),
        HOME_TEST(a_suspend_stops_the_clock_in_both_front_ends),
        HOME_TEST(a_match_can_be_played_by_mouse_or_keys_at_any_size),
        HOME_TEST(a_drawn_match_offers_a_decider_which_can_be_resumed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
