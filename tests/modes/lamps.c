/* The chalkboard's lamps: each seat's own, kept with the game, and true to the numbers. */
#include "base/random.h"
#include "support/keys.h"
#include "support/shell.h"
#include "support/term.h"

#define GAME "chalkboard 1 4 7 6 5 --ascii --no-animation"
#define BOARD_LAMPS "The board's lamps"
#define UNDER_THE_FIVE "* . *"

static void assert_shown(Term *term, bool board, bool numbers) {
    assert_int_equal(strstr(term_screen(term), BOARD_LAMPS) != NULL, board);
    assert_int_equal(strstr(term_screen(term), UNDER_THE_FIVE) != NULL, numbers);
}

TEST(each_seat_sees_its_own_amount) {
    Term *term = term_start(80, 24, GAME " --lamps all,none");
    term_expect(term, "Radha to move");
    assert_shown(term, true, true);
    assert_has(term_screen(term), " . 4   . 2   * 1 ");
    keys_press(term, "6 Enter");
    assert_shown(term, false, false);
    assert_lacks(term_screen(term), "That turned");
    keys_press(term, "l l");
    assert_shown(term, true, false);
    assert_has(term_screen(term), " * 4   * 2   * 1 ");
    keys_press(term, "4 Enter");
    assert_shown(term, true, true);
    term_quit(term);
    assert_has(home_read(home_only_game()), "\nhints: 0\nundos: 0\nlamps: all board\n");
}

TEST(the_choice_outlasts_the_game_and_the_program) {
    assert_has(run("--seed 1", "two\nchalkboard\nlamps\nnew\nyes\nhelp\n").out,
               "--lamps board,all");
    run(GAME " --rounds 1", "lamps\nlamps\n1\n");
    assert_has(run("resume", "help\n").out, "--lamps none,all");
    run("", "free play\ngame chalkboard\nopponent human\nlamps 1 none\nback\n");
    assert_has(run("", "free play\nstart\nhelp\n").out, "--lamps none,all");
}

TEST(the_rule_is_shown_on_a_copy_of_the_board_and_any_key_skips_that) {
    Term *term = term_start(80, 24, "chalkboard 1 4 7 6 5 --ascii");
    term_expect(term, "Watch what erasing 7 does");
    assert_has(term_screen(term), " . 4   . 2   * 1 ");
    term_expect(term, "7 is 4 + 2 + 1, so that flipped lamps 4, 2 and 1.");
    term_expect(term, " * 4   * 2   . 1 ");
    term_press(term, "\r", "Radha to move. Mark a move with");
    assert_has(term_screen(term), " . 4   . 2   * 1 ");
    term_press(term, "7", "Enter would erase 7");
    assert_int_equal(count_in(term_screen(term), "  ^  "), 3);
    term_quit(term);
    assert_int_equal(home_count_files(GAMES_FOLDER), 0);
    term = term_start(40, 12, "chalkboard 1 2 4");
    term_expect(term, "That flipped lamp 1.");
    term_quit(term);
    assert_int_equal(count_in(run(GAME, "").out, "Board:"), 1);
}

TEST(the_usual_lamps_leave_the_record_as_it_was) {
    run(GAME " --lamps ALL", "6\n");
    assert_has(home_read(home_only_game()), "nimsum record 3\n");
    assert_lacks(home_read(home_only_game()), "lamps");
}

TEST(a_loss_shows_the_lamps_going_out_even_to_a_seat_with_none) {
    static const int sizes[][2] = {{80, 24}, {40, 12}, {200, 50}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        Term *term = term_start(sizes[i][0], sizes[i][1], GAME " --lamps none");
        term_expect(term, "q quit");
        term_press(term, "1\r", "Bob wins");
        assert_has(term_screen(term), ". 4   . 2   * 1  >   . 4   . 2   . 1");
        assert_lacks(term_screen(term), "safe");
        term_press(term, "v", "numbers were 4, 7");
        term_quit(term);
    }
}

TEST(the_last_loss_of_a_challenge_shows_them_too) {
    home_write("last.txt", "nimsum record 3\nrules: chalkboard\nopponent: cat\n"
                           "challenge: best of three\nscore: 1 1\nstart: 4 1 2 3\nmoves:\n");
    Term *term = term_start(80, 24, "resume last.txt");
    term_press(term, "4\r", "All out");
    term_press(term, "\r", "You lost to the Cat");
    term_quit(term);
}

/* The numbers from `words` to the end of their clause, as a bit for each; or else their sum. */
static uint64_t numbers_after(const char *text, const char *words, const char *end, bool as_set) {
    uint64_t found = 0;
    const char *at = strstr(text, words);
    for (const char *stop = at != NULL ? strstr(at, end) : NULL; at != stop; at++) {
        if (is_digit(*at) && !is_digit(at[-1])) {
            const uint64_t number = strtoull(at, NULL, 10);
            found += as_set ? UINT64_C(1) << number : number;
        }
    }
    return found;
}

static void check_turn(const char *said, uint64_t before, uint64_t erased, uint64_t on_board) {
    const uint64_t after = before ^ erased;
    if (after == 0) {
        assert_int_equal(numbers_after(said, "last lamp out by", ".", false), before);
        assert_int_equal(numbers_after(run("review", "").out, "safe number", ".", true),
                         on_board & ~(UINT64_C(1) << before));
        return;
    }
    const uint64_t off = before & ~after;
    assert_int_equal(numbers_after(said, "The board has", " lit", false), after);
    assert_int_equal(numbers_after(said, "That turned", ".", false), erased);
    assert_int_equal(strstr(said, " off") != NULL, off != 0);
    if (off != 0) {
        assert_int_equal(numbers_after(said, "That turned", " off", false), off);
    }
}

TEST(what_is_said_of_the_lamps_follows_the_xor) {
    Random random = {1};
    for (int game = 0; game < 80; game++) {
        uint64_t numbers[5];
        uint64_t sum = 0;
        uint64_t on_board = 0;
        const char *arguments = "chalkboard";
        for (size_t i = 0; i < COUNT_OF(numbers); i++) {
            numbers[i] = random_between(&random, 0, 7);
            sum ^= numbers[i];
            on_board |= UINT64_C(1) << numbers[i];
            arguments = PARAGRAPH(arguments, digits(numbers[i]));
        }
        const uint64_t erased = game % 2 == 0 && (on_board >> sum & 1) != 0 ? sum : numbers[0];
        if (sum != 0) {
            shell("rm -rf " GAMES_FOLDER);
            const char *said = run(arguments, phrase("%s\n", digits(erased))).out;
            check_turn(strstr(said, "Radha erased"), sum, erased, on_board);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(each_seat_sees_its_own_amount),
        HOME_TEST(the_choice_outlasts_the_game_and_the_program),
        HOME_TEST(the_rule_is_shown_on_a_copy_of_the_board_and_any_key_skips_that),
        HOME_TEST(the_usual_lamps_leave_the_record_as_it_was),
        HOME_TEST(a_loss_shows_the_lamps_going_out_even_to_a_seat_with_none),
        HOME_TEST(the_last_loss_of_a_challenge_shows_them_too),
        HOME_TEST(what_is_said_of_the_lamps_follows_the_xor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
