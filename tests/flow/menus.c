/* The menu, the set-up form, past games and the review. */
#include "support/keys.h"
#include "support/shell.h"
#include "support/term.h"

TEST(the_menu_starts_a_quick_game_and_the_chalkboard) {
    Term *term = term_start(80, 24, "");
    term_expect(term, "Quick game");
    assert_lacks(term_screen(term), "Continue");
    term_press(term, DOWN "\r", "Computer (easy)");
    term_press(term, "\r", "Computer took");
    term_press(term, ESC, "Continue");
    term_press(term, DOWN "\r", "Ends");
    term_press(term, "\r", "Radha to move");
    term_press(term, ESC, "plan ahead");
    term_press(term, DOWN "\r", "right 2");
    keys_press(term, "Esc Esc");
    term_click(term, "Continue", 0);
    term_expect(term, "Computer took");
    term_quit(term);
}

TEST(the_form_shows_mistakes_takes_pastes_and_remembers) {
    Term *term = term_start(80, 24, "");
    keys_open_more(term, "Set up a game");
    term_click(term, "no limit", 0);
    term_press(term, "0", "]  '0' allows no move");
    term_press(term, "\b3" DOWN LEFT DOWN LEFT DOWN "Zoqë" LEFT "\x7F", "[ Zoë ");
    term_click(term, "such as 3 4 5", 0);
    term_press(term, "\033[200~4\r\n-9\033[201~\r", "'-9' is negative");
    term_press(term, "\b\b9\r", "Who should start?");
    term_expect(term, "take 1 to 3");
    term_expect(term, "9 stones");
    term_press(term, "2", "Computer starts.");
    term_quit(term);
    term = term_start(80, 24, "");
    keys_open_more(term, "Set up a game");
    term_expect(term, "‹ Medium");
    term_click(term, "Typed", 0);
    term_press(term, RIGHT, "‹ Marienbad");
    term_expect(term, "[ Zoë ");
    term_press(term, "\r", "Misère Nim · last stone loses  ");
    term_quit(term);
}

static Term *start_at_numbers(void) {
    Term *term = term_start(80, 24, "");
    keys_open_more(term, "Set up a game");
    term_click(term, "Numbers", 0);
    term_expect(term, "❯ Numbers");
    term_send(term, "\025");
    return term;
}

TEST(a_pasted_file_gives_the_numbers_that_the_file_would) {
    Term *term = start_at_numbers();
    term_press(term, "\033[200~Heaps\r3 # three\r4\r5\r\033[201~", "[ 3 4 5 ");
    term_press(term, "\025\033[200~3 # three\r-4\033[201~", "is not a number");
    term_press(term, "\025\033[200~3", "Numbers");
    for (int i = 0; i < 700; i++) {
        term_send(term, phrase("%100s", ""));
    }
    term_press(term, "4\033[201~", "That is too long: a field holds 65536 bytes.");
    term_send(term, UP);
    term_quit(term);
}

TEST(a_past_game_is_reviewed_and_its_mistake_tried_again) {
    run("nim 1 2 4", "1 1\n2 1\n3 1\n2 1\n");
    Term *term = term_start(80, 24, "--no-animation");
    keys_open_more(term, "Past games");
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

TEST(a_quick_game_remembers_its_level_and_nothing_else_heeds_it) {
    Term *term = term_start(80, 24, "--no-animation");
    term_press(term, DOWN "\r", "o opponent");
    term_press(term, "o", "Computer (medium)");
    term_quit(term);
    assert_int_equal(home_count_files(GAMES_FOLDER), 0);
    term = term_start(80, 24, "");
    term_expect(term, "computer (medium)");
    term_press(term, DOWN "\r", "Computer (medium)");
    term_quit(term);
    assert_has(run("", "quick\n").out, "Computer (medium)");
    assert_has(run("", "1\n").out, "Computer (perfect)");
    assert_has(run("nim", "").out, "Computer (perfect)");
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
    assert_has(home_read(DATA_FOLDER "/progress.txt"), "level: medium\n");
}

TEST(a_terminal_that_cannot_show_a_screen_gets_the_numbered_menu) {
    Term *term = term_start_script(80, 24, "TERM=dumb exec \"$NIMSUM\"");
    term_expect(term, "10. More games");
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
    term_press(term, ESC, "Quick game");
    term_quit(term);
}

TEST(names_from_the_form_reach_the_games_for_two) {
    Term *term = term_start(80, 24, "");
    keys_open_more(term, "Set up a game");
    keys_press(term, "Down Down Down Right Down Down Maya Down Tom Enter");
    term_expect(term, "Maya  vs  Tom");
    term_quit(term);
    term = term_start(80, 24, "");
    keys_press(term, "Down Down Enter Up Enter");
    term_expect(term, "Nim · last stone wins");
    term_expect(term, "Maya  vs  Tom");
    term_quit(term);
}

TEST(the_smallest_screen_has_room_for_a_whole_week) {
    home_write(DATA_FOLDER "/progress.txt",
               "nimsum progress 3\nday: 2026-12-06 / 1 / 0 / o* / -\n");
    Term *term = term_start(40, 12, "");
    keys_open_more(term, "Progress");
    term_expect(term, "Mo  Tu  We  Th  Fr  Sa  Su");
    term_expect(term, "5   6★");
    term_quit(term);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(the_menu_starts_a_quick_game_and_the_chalkboard),
        HOME_TEST(the_form_shows_mistakes_takes_pastes_and_remembers),
        HOME_TEST(a_pasted_file_gives_the_numbers_that_the_file_would),
        HOME_TEST(a_past_game_is_reviewed_and_its_mistake_tried_again),
        HOME_TEST(two_copies_of_one_game_do_not_overwrite_each_other),
        HOME_TEST(a_failed_save_is_said_once_and_stays_in_the_header),
        HOME_TEST(a_quick_game_remembers_its_level_and_nothing_else_heeds_it),
        HOME_TEST(a_result_offers_the_next_level_on_the_same_board),
        HOME_TEST(a_game_is_played_at_one_level_throughout),
        HOME_TEST(a_terminal_that_cannot_show_a_screen_gets_the_numbered_menu),
        HOME_TEST(a_projector_shows_the_whole_course),
        HOME_TEST(leaving_the_list_of_skills_goes_back_to_the_same_drill),
        HOME_TEST(names_from_the_form_reach_the_games_for_two),
        HOME_TEST(the_smallest_screen_has_room_for_a_whole_week),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
