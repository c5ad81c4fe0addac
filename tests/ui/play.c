/* Whole games on the screen, by keyboard and by mouse. */
#include "support/shell.h"
#include "support/term.h"

/* Presses h h h Enter until someone has won. Each hint waits for the move before it. */
static void follow_hints(Term *term) {
    for (term_send(term, "hhh"); term_expect_either(term, "Hint 3 of 3", "Rematch") == 0;) {
        term_send(term, "\r");
        term_expect_gone(term, "Hint 3 of 3");
        term_send(term, "hhh");
    }
}

TEST(following_the_hints_gives_the_result_of_best_play) {
    static const char *const cases[][2] = {
        {"nim 3 4 5", "You win"},
        {"nim 1 3 5 7", "Computer wins"},
        {"chalkboard 3 2 3", "Bob wins"},
        {"chalkboard 1 2 4 8", "Radha wins"},
        {"chalkboard 1 2 3", "No lamp is lit"},
        {"chalkboard --ends --seed 9 --opponent perfect", "You win"},
        {"chalkboard --ends 3 4 6 1 3", "Bob wins"},
        {"nim 3 4 5 --misere --max-take 2", "You win"},
        {"nim --seed 9 --second", "You win"},
        {"nim --take 1,3,4 --seed 9", "You win"},
        {"kayles --seed 9", "You win"},
        {"stairs --seed 9", "You win"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Term *term = term_start(80, 24, cases[i][0]);
        term_expect(term, "q quit");
        follow_hints(term);
        term_expect(term, cases[i][1]);
        term_quit(term);
    }
}

TEST(the_hint_has_three_steps_and_marks_its_move) {
    Term *term = term_start(80, 24, "nim 3 5 8");
    term_expect(term, "Your move. Enter would take 1 from heap 1, leaving 2.");
    assert_lacks(term_screen(term), "nim-sum");
    term_press(term, "h", "Hint 1 of 3");
    term_press(term, "h", "Hint 2 of 3");
    term_press(term, "h", "If you are curious");
    assert_lacks(term_screen(term), "nim-sum");
    assert_lacks(term_screen(term), "XOR");
    term_expect(term, "Your move. Enter would take 2 from heap 3, leaving 6.");
    term_press(term, "b", "The binary table");
    term_expect(term, "nim-sum 14 → 0");
    term_press(term, "h", "8 XOR 14 = 6");
    term_press(term, RIGHT, "nim-sum 14 → 3");
    term_quit(term);
}

TEST(a_key_ends_the_computers_pause_and_is_not_lost) {
    Term *term = term_start(80, 24, "nim 3 4 5");
    term_press(term, "2\r", "Computer to move: take 1 from heap");
    term_press(term, "h", "Hint 1 of 3");
    term_press(term, ESC, "Computer took 1 from heap");
    term_quit(term);
    term = term_start(80, 24, "nim 1 1");
    term_press(term, "\r\r", "Computer wins");
    term_press(term, "u", "Took back 2 moves");
    term_quit(term);
}

TEST(an_illegal_move_is_refused_and_the_turn_kept) {
    Term *term = term_start(80, 24, "nim 3 9 --max-take 4");
    term_press(term, "7\r", "Heap 1 has only 3 stones.");
    term_press(term, "j5\r", "A move may take at most 4 stones.");
    term_press(term, "0\r", "at least 1 stone");
    term_press(term, "a", "Enter would take 4 from heap 2, leaving 5.");
    term_press(term, "--+", "take 3 from heap 2");
    term_quit(term);
    term = term_start(80, 24, "chalkboard 1 2 4 8");
    term_press(term, DOWN DOWN RIGHT UP, "erase 2.");
    term_press(term, "9\r", "9 is not on the board.");
    term_press(term, "4\r", "Radha erased 4.");
    term_press(term, RIGHT, "Bob to move. Enter would erase 8.");
    term_quit(term);
}

/* The first number is fatal here. */
TEST(on_the_chalkboard_enter_plays_nothing_that_was_not_marked) {
    Term *term = term_start(80, 24, "chalkboard 4 1 2 3 --no-animation");
    term_press(term, "\r", "Mark a move first");
    term_press(term, "2", "Enter would erase 2.");
    term_press(term, "\b\r", "Mark a move first");
    term_press(term, "hh", "Hint 2");
    assert_lacks(term_screen(term), "Enter would");
    term_press(term, END "\r", "Radha erased 3.");
    term_press(term, "\r", "Mark a move first");
    term_quit(term);
    assert_has(home_read(home_only_game()), "moves:\nerase 3 at place 4\n");
    assert_int_equal(count_in(home_read(home_only_game()), "erase"), 1);
}

TEST(a_rematch_swaps_the_starter_and_keeps_the_score) {
    Term *term = term_start(80, 24, "nim 2 --opponent human");
    term_press(term, "a\r", "Radha wins");
    term_press(term, "\r", "Bob starts.");
    term_press(term, "a\r", "Radha  1 : 1  Bob");
    term_press(term, "u", "Radha  1 : 0  Bob");
    term_press(term, "n", "start a new one?");
    term_press(term, "n", "Bob to move");
    term_press(term, "ny", "Heap 3");
    term_quit(term);
}

TEST(the_games_in_disguise_can_be_played_by_mouse) {
    Term *term = term_start(80, 24, "kayles 4 --no-animation --ascii --opponent human");
    term_click(term, "/#\\", 3);
    term_expect(term, "pins 2 and 3 of row 1");
    term_click(term, "/#\\", 0);
    term_expect(term, "pin 1 of row 1, leaving 3.");
    term_click(term, "/#\\", 0);
    term_expect(term, "pins 1 and 2 of row 1");
    term_click(term, "/x\\", 0);
    term_expect(term, "Radha knocked down pins 1 and 2 of row 1.");
    term_quit(term);
    term = term_start(80, 24, "stairs 0 2 --no-animation --ascii");
    term_click(term, "/##\\", 0);
    term_expect(term, "move 2 down from stair 2");
    term_click(term, ".--.", 0);
    term_expect(term, "You moved the last stone to the floor.");
    term_quit(term);
    term = term_start(80, 24, "nim 4 --take 2,3 --no-animation --ascii");
    term_click(term, "/##\\", 0);
    term_expect(term, "take 3, leaving 1");
    term_click(term, "Enter take", 0);
    term_expect(term, "You win");
    term_quit(term);
}

TEST(a_whole_game_can_be_played_by_mouse) {
    Term *term = term_start(80, 24, "nim 2 1 --no-animation --ascii");
    term_click(term, "/##\\", 0);
    term_expect(term, "take 2 from heap 1");
    term_click(term, "'--' '--'", 6);
    term_expect(term, "Computer wins");
    term_click(term, "Rematch", 0);
    term_click(term, "Heap 2", 0);
    term_expect(term, "take 1 from heap 2");
    term_click(term, "h hint", 3);
    term_expect(term, "Hint 1");
    term_click(term, "^v heap", 0);
    term_expect(term, "take 1 from heap 1");
    term_click(term, "Enter take", 0);
    term_expect(term, "Computer took");
    term_click(term, "? help", 0);
    term_click(term, "take a move back", 0);
    term_expect(term, "Took back 2 moves");
    term_quit(term);
    term = term_start(80, 24, "chalkboard 5 7 --ascii --no-animation");
    term_click(term, " 7 ", 1);
    term_click(term, "[ 7 ]", 2);
    term_expect(term, "Bob to move");
    term_click(term, " 5 ", 1);
    term_click(term, "[ 5 ]", 2);
    term_expect(term, "Radha wins");
    term_click(term, "q quit", 0);
    assert_int_equal(term_wait(term), 0);
    term_close(term);
}

TEST(the_largest_board_scrolls_and_the_hint_finds_its_heap) {
    Term *term = term_start(
        80, 24, "nim $(yes 500000000 | head -n 699) 1000000000 $(yes 500000000 | head -n 300)");
    term_press(term, END, "❯ Heap 1000");
    term_press(term, HOME "123456789", "take 123456789 from heap 1, leaving 376543211");
    term_expect_gone(term, "Heap 1000");
    term_press(term, "\033[<65;9;9M\033[<65;9;9M", "Heap 17");
    term_press(term, "hhh", "❯ Heap 700");
    term_press(term, "b", "1 11·1 11·· 11·1 ·11· ·1·1 ···· ····");
    term_press(term, "\r", "You took 500000000 from heap 700");
    term_quit(term);
}

TEST(the_screen_and_line_mode_play_the_same_game) {
    const char *game = "nim 9 12 14 --misere --opponent medium --seed 4";
    Text record = {0};
    Term *term = term_start(80, 24, game);
    term_expect(term, "q quit");
    follow_hints(term);
    term_quit(term);
    text_set(&record, strstr(home_read(home_only_game()), "moves:"));
    const Result result =
        shell(phrase("grep ^take " GAMES_FOLDER "/* | sed -n 'p;n' >mine; rm " GAMES_FOLDER "/*"));
    assert_int_equal(result.status, 0);
    assert_has(shell(phrase("nimsum %s <mine", game)).out, "Winner: You");
    assert_string_equal(strstr(home_read(home_only_game()), "moves:"), record.data);
    text_finish(&record);
}

TEST(names_take_their_true_width_and_are_shortened) {
    Term *term = term_start(80, 24, "nim 3 --opponent human --names '山田太郎,%s%n'");
    term_expect(
        term, "Nim · last stone wins                                      山田太郎  vs  %s%n  \n");
    term_quit(term);
    term = term_start(
        40, 12,
        "nim 3 --opponent human --names \"$(printf 'A%.0s' $(seq 300)),山田太郎山田太郎山田太郎\"");
    term_expect(term, "…  vs  山田");
    term_expect(term, "take 1");
    term_quit(term);
}

TEST(a_small_screen_turns_pages_and_a_smaller_one_asks_for_room) {
    Term *term = term_start(40, 12, "nim 3 5 8");
    term_press(term, "hh", "Tab: more");
    term_expect(term, "8s");
    term_press(term, "\t", "partners?");
    term_press(term, "h", "Hint 3");
    term_resize(term, 39, 12);
    term_expect(term, "Too small");
    term_resize(term, 80, 24);
    term_press(term, "", "Hint 3 of 3");
    term_press(term, "\r", "You took 2 from heap 3");
    term_quit(term);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(following_the_hints_gives_the_result_of_best_play),
        HOME_TEST(the_hint_has_three_steps_and_marks_its_move),
        HOME_TEST(a_key_ends_the_computers_pause_and_is_not_lost),
        HOME_TEST(an_illegal_move_is_refused_and_the_turn_kept),
        HOME_TEST(on_the_chalkboard_enter_plays_nothing_that_was_not_marked),
        HOME_TEST(a_rematch_swaps_the_starter_and_keeps_the_score),
        HOME_TEST(a_whole_game_can_be_played_by_mouse),
        HOME_TEST(the_games_in_disguise_can_be_played_by_mouse),
        HOME_TEST(the_largest_board_scrolls_and_the_hint_finds_its_heap),
        HOME_TEST(the_screen_and_line_mode_play_the_same_game),
        HOME_TEST(names_take_their_true_width_and_are_shortened),
        HOME_TEST(a_small_screen_turns_pages_and_a_smaller_one_asks_for_room),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
