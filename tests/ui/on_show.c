/* Names and clocks are on show, and names are as they were typed. */
#include "support/keys.h"
#include "support/shell.h"

#define LONG_NAME "Maximiliana Wolfeschlegelsteinhausen Bergerdorff"
#define OTHER_NAME "Bartholomew Featherstonehaugh"

TEST(clocks_stay_on_the_smallest_screen_beside_a_note) {
    Term *term = term_start(40, 12, "nim 1 2 --opponent human --clock 3000 --no-animation");
    term_expect(term, "Bob 50:00");
    term_press(term, "h", "Hint 1");
    assert_has(term_screen(term), "Bob 50:00");
    term_press(term, "p", "Paused");
    assert_has(term_screen(term), "Bob 50:00");
    term_quit(term);
}

TEST(ascii_leaves_what_people_typed) {
    const char *game = "nim 1 --misere --opponent human --ascii --names 'Misère,A · B'";
    const Result result = run(game, "1\n");
    assert_has(result.out, "Misere Nim - last stone loses - Misère vs A · B\n");
    assert_has(result.out, "Misère took the last stone, and in misere that loses.");
    assert_has(result.out, "Winner: A · B\n");
    Term *term = term_start(80, 24, game);
    term_expect(term, "Misère  vs  A · B");
    assert_has(term_screen(term), "Misere Nim - last stone loses");
    term_quit(term);
    home_write("lesson.txt",
               "nimsum lesson 1\ntitle: Isère\nstep: verdict\nboard: 1\nsay: Misère?\nthen: b\n");
    assert_has(run("learn lesson.txt --ascii", "").out, "Isère - 1 of 1: Misère?");
}

TEST(ascii_respells_all_that_is_the_programs_own) {
    static const char *const cases[][2] = {
        {"", "help\nfree play\nlast stone\nboard mar\nboard tw\nback\nlearn\n8\n1 2\n"},
        {"practice misere --seed 1", "help\nhint\nhint\nskills\nMisère\n"},
        {"nim 1 1 3 --misere", "binary\nhint\nexplore\nhelp\nback\n3 3\n1 1\n"},
        {"", "past\n1\n"},
        {"nim --take 1,3,4", ""},
        {"table nim --take 1,3,4", ""},
        {"solve nim --misere", "0"},
        {"solve nim --misere", "1 1"},
        {"solve nim --misere", "1 2"},
        {"solve nim --misere --json", "2 3"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Result result = run(phrase("%s --ascii", cases[i][0]), cases[i][1]);
        assert_int_equal(result.status, 0);
        assert_lacks(result.out, "is not the name or number");
        assert_lacks(result.out, "è");
        assert_lacks(result.out, "·");
    }
    assert_int_equal(setenv("TERM", "linux", 1), 0);
    Term *term = term_start(80, 24, "learn misere");
    term_expect(term, "Misere - 1 of");
    term_close(term);
}

TEST(a_wide_screen_shows_long_names_whole) {
    Term *term = term_start(200, 50,
                            "nim 1 --opponent human --no-animation --player '" OTHER_NAME
                            "' --names '" LONG_NAME "," OTHER_NAME "'");
    term_expect(term, LONG_NAME "  vs  " OTHER_NAME);
    assert_has(term_screen(term), LONG_NAME " to move.");
    term_press(term, "\r", LONG_NAME " wins");
    assert_lacks(term_screen(term), "…");
    term_press(term, "v", LONG_NAME " can win");
    keys_press(term, "Esc m");
    term_click(term, "Past games", 0);
    term_expect(term, LONG_NAME " won");
    term_quit(term);
}

TEST(a_narrow_screen_keeps_both_ends_of_a_long_name) {
    Term *term = term_start(80, 24, "nim 1 --names '" OTHER_NAME "'");
    term_expect(term, "Bartholomew Fea...haugh to move.");
    term_quit(term);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(clocks_stay_on_the_smallest_screen_beside_a_note),
        HOME_TEST(ascii_leaves_what_people_typed),
        HOME_TEST(ascii_respells_all_that_is_the_programs_own),
        HOME_TEST(a_wide_screen_shows_long_names_whole),
        HOME_TEST(a_narrow_screen_keeps_both_ends_of_a_long_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
