/* Keys that are held down, keys that do nothing, and playing from the help page. */
#include "support/term.h"

/* Three seconds of repeats, sent at once so that a busy machine can leave no gap in them. The z
 * shows when they have all been read. */
static void hold(Term *term, char key) {
    char repeats[92] = {0};
    memset(repeats, key, sizeof repeats - 2);
    repeats[sizeof repeats - 2] = 'z';
    term_press(term, repeats, "'z' does nothing");
}

TEST(a_held_key_stops_at_the_result_and_a_press_goes_on) {
    static const char *const games[] = {"nim 1 1", "nim 1 1 --no-animation"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        Term *term = term_start(80, 24, games[i]);
        term_expect(term, "q quit");
        hold(term, i == 0 ? '\r' : ' ');
        assert_has(term_screen(term), "You  0 : 1  Computer");
        term_press(term, "\r", "Your move");
        term_quit(term);
        assert_int_equal(home_count_files(GAMES_FOLDER), i + 1);
    }
}

TEST(the_first_repeat_is_not_taken_for_a_second_press) {
    Term *term = term_start(80, 24, "nim 1");
    term_expect(term, "q quit");
    term_press(term, "\r", "Rematch");
    hold(term, '\r');
    term_quit(term);
    assert_int_equal(home_count_files(GAMES_FOLDER), 1);
}

TEST(quick_presses_that_wait_for_the_screen_all_count) {
    Term *term = term_start(80, 24, "nim 1");
    for (int game = 1; game <= 4; game++) {
        term_expect(term, "Your move");
        term_press(term, "\r", phrase("You  %d : 0", game));
        term_send(term, "\r");
    }
    term_quit(term);
}

TEST(a_held_n_deals_one_board) {
    Term *pressed = term_start(80, 24, "nim --seed 1");
    Term *held = term_start(80, 24, "nim --seed 1");
    term_press(pressed, "nz", "'z' does nothing");
    hold(held, 'n');
    assert_string_equal(term_screen(held), term_screen(pressed));
    term_quit(pressed);
    term_quit(held);
}

TEST(a_held_enter_stops_at_the_first_answer_of_a_drill_or_lesson) {
    static const char *const starts[] = {"practice --seed 1", "learn 1 --no-animation"};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        Term *pressed = term_start(80, 24, starts[i]);
        Term *held = term_start(80, 24, starts[i]);
        term_expect(pressed, "q quit");
        term_expect(held, "q quit");
        term_press(pressed, "\rz", "'z' does nothing");
        hold(held, '\r');
        assert_string_equal(term_screen(held), term_screen(pressed));
        term_quit(pressed);
        term_quit(held);
    }
}

TEST(an_idle_key_says_so_and_moves_nothing) {
    Term *term = term_start(40, 12, "nim 3 4 5");
    Text board = {0};
    term_expect(term, "q quit");
    text_set(&board, term_screen(term));
    board.data[board.length - 1] = '\0';
    *strrchr(board.data, '\n') = '\0';
    term_press(term, "р", "'р' does nothing here. F1 or ?: help");
    assert_has(term_screen(term), board.data);
    term_press(term, "&", "'&' does nothing");
    term_press(term, "+", "take 2 from");
    assert_lacks(term_screen(term), "does nothing");
    term_press(term, "+привет", "take 3 from");
    assert_lacks(term_screen(term), "does nothing");
    term_press(term, ESC, "Two players");
    term_press(term, "h", "'h' does nothing");
    term_quit(term);
    text_finish(&board);
}

TEST(f1_opens_and_closes_help_even_in_a_text_field) {
    static const char *const cases[][2] = {
        {"xterm-256color", F1}, {"tmux-256color", F1}, {"linux", "\033[[A"}, {"xterm", "\033[11~"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Term *term = term_start_script(80, 24, phrase("TERM=%s exec \"$NIMSUM\"", cases[i][0]));
        term_click(term, "Free play", 0);
        term_click(term, "Name 1", 0);
        term_expect(term, "F1 help");
        term_press(term, cases[i][1], "Shift+drag   select text");
        term_press(term, cases[i][1], "Who starts");
        term_press(term, cases[i][1], "Keys");
        term_send(term, "q");
        assert_int_equal(term_wait(term), 0);
        term_close(term);
    }
}

static void run_from_help(Term *term, int place, const char *row, const char *outcome) {
    term_press(term, F1, "Keys");
    for (int i = 0; i < place; i++) {
        term_send(term, DOWN);
    }
    term_expect(term, row);
    term_press(term, "\r", outcome);
}

TEST(the_arrows_and_enter_run_commands_from_help) {
    Term *term = term_start(80, 24, "nim 7 8 --opponent human");
    run_from_help(term, 1, "❯+", "take 2 from heap 1");
    run_from_help(term, 3, "❯a", "take 7 from heap 1");
    run_from_help(term, 2, "❯-", "take 6 from heap 1");
    run_from_help(term, 4, "❯Enter", "Radha took 6");
    run_from_help(term, 5, "❯h", "Hint 1");
    term_press(term, "?", "Keys");
    term_press(term, "\r", "Hint 1");
    term_press(term, "?" DOWN, "Enter run");
    term_press(term, UP "\r", "take 1 from heap 1");
    term_quit(term);
}

TEST(the_arrows_reach_every_line_of_help_on_the_smallest_screen) {
    static const char *const lines[] = {"New to binary", "choose a heap",   "❯h", "❯q",
                                        "select text",   "nimsum nim 3 4 5"};
    Term *term = term_start(40, 12, "nim 3 4 5");
    term_press(term, "?", "Help");
    size_t seen = 0;
    for (int presses = 0; seen < COUNT_OF(lines); presses++) {
        assert_between(presses, 0, 60);
        const char *idle = presses % 2 == 0 ? "x" : "z";
        term_press(term, phrase(DOWN "%s", idle), phrase("'%s' does nothing", idle));
        while (seen < COUNT_OF(lines) && strstr(term_screen(term), lines[seen]) != NULL) {
            seen++;
        }
    }
    term_press(term, HOME "\r", "Your move"); /* quit is selected, but out of sight */
    term_quit(term);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(a_held_key_stops_at_the_result_and_a_press_goes_on),
        HOME_TEST(the_first_repeat_is_not_taken_for_a_second_press),
        HOME_TEST(quick_presses_that_wait_for_the_screen_all_count),
        HOME_TEST(a_held_n_deals_one_board),
        HOME_TEST(a_held_enter_stops_at_the_first_answer_of_a_drill_or_lesson),
        HOME_TEST(an_idle_key_says_so_and_moves_nothing),
        HOME_TEST(f1_opens_and_closes_help_even_in_a_text_field),
        HOME_TEST(the_arrows_and_enter_run_commands_from_help),
        HOME_TEST(the_arrows_reach_every_line_of_help_on_the_smallest_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
