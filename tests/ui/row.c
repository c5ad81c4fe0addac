/* Ends on the screen: by keys and by mouse, and the match that leads to it. */
#include "support/keys.h"
#include "support/shell.h"
#include "support/term.h"

#define GAME "chalkboard --ends 21 22 23 24 25 26 27 --ascii --no-animation"

TEST(the_arrows_go_through_the_four_moves_as_they_stand) {
    Term *term = term_start(80, 24, GAME);
    term_press(term, "\r", "Mark a move first");
    term_press(term, LEFT LEFT, "erase the 21 on the left.");
    term_press(term, RIGHT, "erase the 21 and the 22 on the left.");
    term_press(term, RIGHT, "erase the 26 and the 27 on the right.");
    term_press(term, RIGHT RIGHT, "erase the 27 on the right.");
    term_press(term, "3", "A move erases one number or two.");
    term_press(term, "\b" END "2", "erase the 26 and the 27 on the right.");
    term_press(term, DOWN "\r", "Radha erased the 27 on the right.");
    term_press(term, RIGHT, "erase the 26 on the right.");
    term_press(term, HOME UP "\r", "Bob erased the 21 and the 22 on the left.");
    term_quit(term);
    const char *record = home_read(home_only_game());
    assert_has(record, "nimsum record 3\nrules: chalkboard, ends\n");
    assert_has(record, "moves:\nright 1\nleft 2\n");
    assert_has(run("resume", "undo\nredo\n").out, "Board: 21 22 23 24 25 26\n");
}

TEST(a_click_marks_up_to_its_number_and_a_second_plays) {
    static const int sizes[][2] = {{80, 24}, {40, 12}, {200, 50}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        Term *term = term_start(sizes[i][0], sizes[i][1], GAME " --lamps board");
        term_click(term, " 24 ", 1);
        term_click(term, " 24 ", 1);
        term_click(term, " 26 ", 1);
        term_click(term, "left 2", 0);
        term_click(term, "left 2", 0);
        term_expect(term, "Radha erased the 21 and the 22");
        term_click(term, " 26 ", 1);
        term_click(term, "right 2", 0);
        term_expect(term, "Bob erased the 26 and the 27");
        term_quit(term);
    }
}

TEST(the_longest_row_shows_both_ends_and_its_count) {
    Term *term = term_start(80, 24, "chalkboard --ends $(seq 5002 6000) 1 --no-animation");
    term_expect(term, "1000 numbers");
    assert_has(term_screen(term), " 5003 ");
    assert_has(term_screen(term), " 6000 ");
    term_press(term, LEFT RIGHT "\r", "998 numbers");
    term_press(term, "hh", " wall ");
    term_quit(term);
}

TEST(the_first_loss_leads_to_the_lesson) {
    Term *term = term_start(80, 24, "chalkboard --ends 7 5 1 3 4");
    term_press(term, RIGHT "\r", "Bob wins");
    term_press(term, "l", "Ends · 1 of 5");
    term_press(term, ESC, "Bob wins");
    term_quit(term);
}

/* On this board, erasing the 4 first is a slip. */
TEST(one_game_that_the_count_decided_leads_to_ends) {
    const char *match = "chalkboard 1 2 3 4 --rounds 1";
    const Result careful = run(match, "1\n2\n3\n4\n1\n2\n3\n4\n");
    assert_has(careful.out, "To try Ends, run 'nimsum chalkboard --ends'.\nMatch: drawn 1 : 1\n");
    assert_has(run(match, "1\n2\n3\n4\n4\n").out, "To try Ends");
    assert_lacks(run(match, "4\n4\n").out, "Ends");

    Term *term = term_start(80, 24, "chalkboard 1 2 --rounds 1 --names Ann,Ben --lamps none,all");
    keys_press(term, "1 Enter 2 Enter");
    term_click(term, "Try Ends", 0);
    term_expect(term, "9 numbers");
    assert_has(term_screen(term), "Game 1 of 2");
    assert_lacks(term_screen(term), "The board's lamps");
    term_quit(term);
    term = term_start(80, 24, "chalkboard 1 2 --names Ann,Ben --no-animation");
    keys_press(term, "1 Enter 2 Enter g");
    term_expect(term, "Ends · last lamp out loses");
    assert_has(term_screen(term), "Ann  vs  Ben");
    term_quit(term);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(the_arrows_go_through_the_four_moves_as_they_stand),
        HOME_TEST(a_click_marks_up_to_its_number_and_a_second_plays),
        HOME_TEST(the_longest_row_shows_both_ends_and_its_count),
        HOME_TEST(the_first_loss_leads_to_the_lesson),
        HOME_TEST(one_game_that_the_count_decided_leads_to_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
