/* The menu, past games and the review. */
#include "support/keys.h"
#include "support/shell.h"
#include "support/term.h"

TEST(the_menu_starts_a_game_for_two_and_goes_on_with_it) {
    Term *term = term_start(80, 24, "");
    term_expect(term, "Free play");
    assert_lacks(term_screen(term), "Continue");
    assert_lacks(term_screen(term), "Past games");
    term_press(term, DOWN "\r", "Ends");
    term_press(term, "\r", "Radha to move");
    term_press(term, ESC, "plan ahead");
    term_press(term, DOWN "\r", "right 2");
    keys_press(term, "Esc Down Enter Enter");
    term_expect(term, "Bob to move");
    keys_press(term, "Esc Esc");
    term_expect(term, "Past games");
    term_click(term, "Continue", 0);
    term_expect(term, "Radha took");
    term_quit(term);
}

TEST(a_past_game_is_reviewed_and_its_mistake_tried_again) {
    run("nim 1 2 4", "1 1\n2 1\n3 1\n2 1\n");
    Term *term = term_start(80, 24, "--no-animation");
    term_click(term, "Past games", 0);
    term_expect(term, "Computer won");
    term_press(term, "\r", "A mistake. ");
    term_expect(term, "You can win       ■■■  ·   · ");
    term_press(term, RIGHT RIGHT, "already lost");
    term_press(term, END, "You made 1 mistake.");
    term_press(term, "mt", "Find a winning move");
    term_press(term, "j\r", "Not quite");
    term_press(term, "\r", "The way to win");
    term_press(term, "tjj\r", "Right");
    term_press(term, "\r", "Computer took");
    term_quit(term);
    assert_int_equal(home_count_files(GAMES_FOLDER), 1);
}

TEST(two_copies_of_one_game_do_not_overwrite_each_other) {
    run("nim 9 9 9 --opponent human", "1 1\n");
    Term *first = term_start(80, 24, "resume");
    Term *second = term_start(80, 24, "resume");
    term_expect(first, "Bob to move");
    term_expect(second, "Bob to move");
    term_press(first, "j2\r", "Bob took 2");
    term_press(second, "jj3\r", "Bob took 3");
    term_press(first, "4\r", "Radha took 4");
    term_quit(first);
    term_quit(second);
    assert_int_equal(home_count_files(GAMES_FOLDER), 2);
    const char *both = shell("cat " GAMES_FOLDER "/*").out;
    assert_has(both, "moves:\ntake 1 from heap 1\ntake 2 from heap 2\ntake 4 from heap 2\n");
    assert_has(both, "moves:\ntake 1 from heap 1\ntake 3 from heap 3\n");
}

TEST(a_failed_save_is_said_once_and_stays_in_the_header) {
    Term *term = term_start_script(80, 24, "unset HOME; exec \"$NIMSUM\" nim 9 9 --no-animation");
    term_press(term, "\r", "cannot save");
    term_press(term, "2\r", "Computer took 2");
    term_expect_gone(term, "cannot save");
    term_expect(term, "not saved");
    term_quit(term);
}

TEST(a_result_offers_the_next_level_on_the_same_board) {
    Term *term = term_start(80, 24, "nim 1 1 --no-animation");
    term_press(term, "\r", "Easier");
    assert_lacks(term_screen(term), "nimsum");
    term_press(term, "e", "You  vs  Computer (medium)");
    keys_press(term, "Enter e Enter");
    term_expect(term, "0 : 1  Computer (easy)");
    assert_lacks(term_screen(term), "Easier");
    term_quit(term);
    term = term_start(80, 24, "nim 1 --opponent easy");
    term_send(term, "\r");
    term_click(term, "Harder", 0);
    term_expect(term, "Computer (medium)");
    term_quit(term);
}

/* Or a win against easy could be stored as one against perfect. */
TEST(a_game_is_played_at_one_level_throughout) {
    run("nim 5 6 7 --opponent easy", "1 1\nopponent\nyes\n");
    assert_has(home_read(home_only_game()), "opponent: easy\n");
}

TEST(a_terminal_that_cannot_show_a_screen_gets_the_numbered_menu) {
    Term *term = term_start_script(80, 24, "TERM=dumb exec \"$NIMSUM\"");
    term_expect(term, ". Free play");
    term_close(term);
}

TEST(a_projector_shows_the_whole_course) {
    Term *term = term_start(200, 50, "learn");
    term_expect(term, "Stairs");
    term_quit(term);
}

TEST(leaving_the_list_of_skills_goes_back_to_the_same_drill) {
    Term *term = term_start(80, 24, "practice verdict --seed 1");
    keys_press(term, "w c");
    keys_press(term, strstr(term_screen(term), "Drill 2 of 10") != NULL ? "s" : "c s");
    term_expect(term, "Mixed");
    term_press(term, ESC, "Drill 2 of 10");
    keys_press(term, "s Enter");
    term_expect(term, "Drill 1 of 10");
    term_press(term, ESC, "Two players");
    term_quit(term);
}

TEST(both_front_ends_have_the_same_entries_in_the_same_order) {
    const char *names = phrase("Continue,Nim,Two players,%sLearn,Free play,Past games",
                               can_run("daily") ? "Today," : "");
    run("nim 9 9", "1 1\n");
    const char *lines = phrase("%s", run("", "").out);
    Term *term = term_start(80, 24, "");
    size_t count = 0;
    while (*names != '\0') {
        const char *entry = next_item(&names, ",");
        assert_has(lines, phrase("\n %zu. %s: ", ++count, entry));
        term_expect(term, phrase("❯ %s ", entry));
        term_send(term, DOWN);
    }
    assert_lacks(lines, phrase(" %zu. ", count + 1));
    term_expect(term, "❯ Continue");
    term_quit(term);
}

TEST(a_stored_game_tells_when_against_whom_and_how_it_ended) {
    run("rivals hare --seed 1", "1\n");
    shell("touch -d 'yesterday 12:00' " GAMES_FOLDER "/*");
    run("chalkboard 5 --names Ann,Ben", "5\n");
    const char *out = run("", "past\n").out;
    assert_has(out, " 1. Continue: You vs Hare · Nim · game 1\n");
    assert_has(out, "\n 1. Today ");
    assert_has(out, " Ann vs Ben: Ben won · Chalkboard");
    assert_has(out, "\n 2. Yesterday 12:00 You vs Hare: unfinished · Nim · game 1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(the_menu_starts_a_game_for_two_and_goes_on_with_it),
        HOME_TEST(a_past_game_is_reviewed_and_its_mistake_tried_again),
        HOME_TEST(two_copies_of_one_game_do_not_overwrite_each_other),
        HOME_TEST(a_failed_save_is_said_once_and_stays_in_the_header),
        HOME_TEST(a_result_offers_the_next_level_on_the_same_board),
        HOME_TEST(a_game_is_played_at_one_level_throughout),
        HOME_TEST(a_terminal_that_cannot_show_a_screen_gets_the_numbered_menu),
        HOME_TEST(a_projector_shows_the_whole_course),
        HOME_TEST(leaving_the_list_of_skills_goes_back_to_the_same_drill),
        HOME_TEST(both_front_ends_have_the_same_entries_in_the_same_order),
        HOME_TEST(a_stored_game_tells_when_against_whom_and_how_it_ended),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
