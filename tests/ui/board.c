/* The picture of the heaps: what holds still, what a click means, and what moves. */
#include "support/keys.h"

/* Solid, dim and hollow ones. */
static size_t ascii_stones(Term *term) {
    const char *screen = term_screen(term);
    return count_in(screen, "/##\\") + count_in(screen, "/::\\") + count_in(screen, ".--.");
}

TEST(heaps_keep_their_rows_and_stones_their_size_when_a_hint_or_the_table_opens) {
    static const struct {
        const char *board;
        size_t stones;
    } cases[] = {{"3 5 7", 15}, {"3 4 5", 12}, {"1 3 5 7", 16}, {"5 6 7 --max-take 3", 18}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Term *term = term_start(80, 24, phrase("nim %s --ascii", cases[i].board));
        term_expect(term, "q quit");
        const size_t first = term_row_of(term, "Heap 1  ");
        const size_t third = term_row_of(term, "Heap 3  ");
        for (const char *key = "bbhbhh"; *key != '\0'; key++) {
            assert_int_equal(ascii_stones(term), cases[i].stones);
            keys_press(term, phrase("%c", *key));
            assert_int_equal(term_row_of(term, "Heap 1  "), first);
            assert_int_equal(term_row_of(term, "Heap 3  "), third);
        }
        assert_int_equal(ascii_stones(term), cases[i].stones);
        term_quit(term);
    }
}

TEST(no_two_stones_touch) {
    for (int largest = 4; largest <= 31; largest += 3) {
        Term *term = term_start(80, 24, phrase("nim 3 %d 2 --no-animation", largest));
        term_expect(term, "q quit");
        for (int press = 0; press < 2; press++) {
            const char *screen = term_screen(term);
            assert_lacks(screen, "●●");
            assert_int_equal(count_in(screen, "●") + count_in(screen, "○") + count_in(screen, "▗"),
                             largest + 5);
            keys_press(term, "h");
        }
        term_quit(term);
    }
}

TEST(pins_stairs_and_stones_keep_their_shape_in_a_hint) {
    static const struct {
        const char *game;
        const char *shape;
        size_t count;
    } cases[] = {
        {"kayles 3 5 6", "▗█▖", 13},          {"kayles 9 4 12", "▗█▖", 24},
        {"stairs 0 2 1 3 2 4", "▗▆▆▖", 11},   {"nim 4 6 8 --take 1,3,4", "▗▆▆▖", 17},
        {"nim 4 16 8 --take 1,3,4", "●", 27},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Term *term = term_start(80, 24, phrase("%s --no-animation", cases[i].game));
        term_expect(term, "q quit");
        assert_int_equal(count_in(term_screen(term), cases[i].shape), cases[i].count);
        term_press(term, "hh", "Hint 2"); /* which hides the mark on one */
        assert_int_equal(count_in(term_screen(term), cases[i].shape), cases[i].count + 1);
        term_quit(term);
    }
}

TEST(a_hint_shows_the_board_as_it_is_until_a_move_is_marked) {
    Term *term = term_start(80, 24, "nim 3 5 8 --no-animation");
    term_press(term, RIGHT "h", "Hint 1 of 3");
    assert_int_equal(count_in(term_screen(term), "alone"), 3);
    term_press(term, LEFT, "3 → 2");
    term_expect(term, "1s ✗");
    term_press(term, "hh", "then every group has a partner");
    assert_lacks(term_screen(term), "alone");
    term_quit(term);
}

TEST(a_click_takes_a_stone_and_those_to_its_right_and_a_second_plays) {
    Term *term = term_start(80, 24, "nim 7 --ascii --no-animation --opponent human");
    term_press(term, "b", "alone");
    term_click(term, "/##\\ /##\\ /##\\ /##\\", 15);
    term_expect(term, "take 4, leaving 3");
    term_click(term, "'--' '--' '--' '--'", 15);
    term_expect(term, "took 4.");
    term_quit(term);
    term = term_start(80, 24, "nim 2 4 7 --ascii --no-animation");
    term_press(term, "h", "alone");
    term_click(term, "/##\\ /##\\     /##\\ /##\\     /##\\", 28);
    term_expect(term, "take 1 from heap 3");
    term_quit(term);
}

/* Sends the keys and watches for longer than any animation. Returns how often the program woke. */
static long wakes_after(Term *term, const char *keys) {
    const long before = pty_job_figure(&term->pty, "voluntary_ctxt_switches");
    term_send(term, keys);
    for (const double since = clock_ms(); clock_ms() - since < 500;) {
        term_pump(term);
    }
    return pty_job_figure(&term->pty, "voluntary_ctxt_switches") - before;
}

TEST(an_animation_ends_where_no_animation_would_and_nothing_wakes_afterwards) {
    static const char *const steps[][2] = {{"h", "Hint 1"},       {"hh", "Hint 3"},
                                           {"\r", "Radha took"},  {"a\r", "Bob took"},
                                           {"a\r", "Radha took"}, {"a\r", "Bob wins"}};
    Term *still = term_start(80, 24, "nim 3 5 8 --opponent human --no-animation");
    Term *moving = term_start(80, 24, "nim 3 5 8 --opponent human");
    term_expect(still, "q quit");
    term_expect(moving, "q quit");
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        term_send(moving, steps[i][0]);
        term_press(still, steps[i][0], steps[i][1]);
        wakes_after(still, "");
        term_expect(moving, term_screen(still));
    }
    term_expect(moving, "Bob wins");
    assert_true(moving->raw.length > still->raw.length);
    for (const double since = clock_ms(); wakes_after(moving, "") > 0;) {
        term_keep_waiting(moving, since, "sleep");
    }
    term_quit(still);
    term_quit(moving);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(heaps_keep_their_rows_and_stones_their_size_when_a_hint_or_the_table_opens),
        HOME_TEST(no_two_stones_touch),
        HOME_TEST(pins_stairs_and_stones_keep_their_shape_in_a_hint),
        HOME_TEST(a_hint_shows_the_board_as_it_is_until_a_move_is_marked),
        HOME_TEST(a_click_takes_a_stone_and_those_to_its_right_and_a_second_plays),
        HOME_TEST(an_animation_ends_where_no_animation_would_and_nothing_wakes_afterwards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
