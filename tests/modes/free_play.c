/* Free play, on the screen and in lines. */
#include "support/keys.h"
#include "support/shell.h"

#define SETUP DATA_FOLDER "/setup.txt"

static Term *open_at(const char *field) {
    Term *term = term_start(80, 24, "--no-animation");
    term_click(term, "Free play", 0);
    term_expect(term, "Who starts");
    term_click(term, field, 0);
    term_expect(term, phrase("❯ %s", field));
    return term;
}

static const char *in_lines(const char *typed) {
    return run("--seed 1", phrase("free play\n%s", typed)).out;
}

TEST(the_board_follows_the_typing_and_one_enter_plays_it_again_later) {
    Term *term = open_at("Numbers");
    keys_press(term, "1 Space 3 Space 5 Space 7 Down Right");
    term_expect(term, "Misère Nim · last stone loses");
    assert_has(term_screen(term), "[ 1 3 5 7 ");
    assert_lacks(term_screen(term), "player wins");
    term_press(term, "x", "Second player wins in 15 moves");
    term_send(term, "x");
    term_expect_gone(term, "player wins");
    term_quit(term);
    term = open_at("Game");
    term_press(term, "\r", "Computer (easy)");
    term_press(term, "?", "nimsum nim 1 3 5 7 --misere --opponent easy");
    term_quit(term);
}

TEST(the_game_begins_on_the_board_that_was_shown) {
    static const char *const changes[] = {"",
                                          "new\n",
                                          "new\nnew\nundo\nhelp\n",
                                          "board large\n",
                                          "who starts computer\n",
                                          "rounds 2\n",
                                          "opponent human\nwho let\n",
                                          "limit 3\n",
                                          "game take\n"};
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        shell("rm -rf .local");
        const char *out = in_lines(phrase("%sboard\nstart\n", changes[i]));
        const char *game = strstr(out, " vs ");
        assert_non_null(game);
        const char *shown = out;
        for (const char *at = out; (at = strstr(at + 1, "\nHeaps: ")) != NULL && at < game;) {
            shown = at;
        }
        const size_t size = strcspn(shown + 1, "\n") + 2;
        assert_string_equal(phrase_of(strstr(game, "\nHeaps: "), size), phrase_of(shown, size));
    }
}

TEST(plus_and_minus_change_the_number_at_the_caret) {
    Term *term = term_start(80, 24, "explore nim 3 5 7 --no-animation");
    term_expect(term, "wins in 15 moves");
    assert_int_equal(count_in(term_screen(term), "✓"), 3);
    term_press(term, "-", "[ 3 5 6 ");
    term_expect(term, "Second player wins in 14 moves");
    term_press(term, "++++", "[ 3 5 10 ");
    term_press(term, HOME "--", "[ 1 5 10 ");
    term_press(term, "u", "[ 2 5 10 ");
    term_press(term, END " 4", "[ 2 5 10 4 ");
    term_press(term, "\r", "Computer (perfect)");
    term_quit(term);
}

TEST(a_mistake_keeps_the_last_board_and_holds_up_the_game) {
    Term *term = open_at("Take at most");
    term_press(term, "0", "Take at most: '0' allows no move");
    term_press(term, "\b3" UP UP "\033[200~4\r\n-9\033[201~" DOWN "\r", "❯ Numbers");
    term_expect(term, "'-9' is negative");
    term_press(term, "\b\b9\r", "Your move");
    term_expect(term, "take 1 to 3");
    term_expect(term, "9 stones");
    term_quit(term);
}

TEST(the_arrows_go_through_examples_and_a_name_takes_any_letter) {
    Term *term = open_at("Rounds");
    term_press(term, LEFT, "‹ 5 ");
    term_press(term, "7" DOWN RIGHT RIGHT, "‹ 60 ");
    term_press(term, DOWN "Zoqëx" LEFT LEFT "\x7F", "[ Zoëx ");
    term_press(term, "\r", "Game 1 of 14");
    term_expect(term, "Zoëx 1:00");
    term_quit(term);
}

TEST(names_reach_the_games_for_two) {
    in_lines("opponent human\nname 1 Maya\nname 2 Tom\nstart\n");
    assert_has(run("", "two players\nnim\n").out, "Nim · last stone wins · Maya vs Tom");
}

TEST(the_commands_of_the_form_and_of_the_board_work_together) {
    static const char *const cases[][2] = {
        {"board marienbad\nstart\n",
         "last stone loses · You vs Computer (easy)\nYou start.\nHeaps: 1 3 5 7\n"},
        {"set 3 5 7\ngrow 2\nshrink 1\nadd 9\nremove 3\nmisere\nlimit 3\nplay\n",
         "loses · take 1 to 3 · You vs Computer (easy)\nYou start.\nHeaps: 2 6 9\n"},
        {"game heap\nrule 0.07\nnumbers 9\nplay\n", "rule 0.07 · You vs"},
        {"set 9\nlimit 3\nrounds 2\ntake at most no limit\nrounds No Match\nplay\n",
         "wins · You vs Computer (easy)\nYou start.\nHeaps: 9\n"},
        {"set 4 4\nwho computer\nexplore\n", "Second player wins in 8 moves: Computer starts. "},
        {"last stone misere\nlast stone Misère\nplay\n", "last stone loses · You vs"},
        {"set 4 7\n2 3\nplay\n", "You start.\nHeaps: 4 4\n"},
        {"set 4 7\n2 3\n1 1\nundo\nexplore\n", "First player wins in 8 moves"},
        {"set 4 7\nset 4 x\nlimit 0\nrounds 100\nplay\n",
         "wins · You vs Computer (easy)\nYou start.\nHeaps: 4 7\n"},
        {"last stone loses\ntake at most 2\nnumbers 6 7\nboard small\nboard typed\nstart\n",
         "loses · take 1 to 2 · You vs Computer (easy)\nYou start.\nHeaps: 6 7\n"},
        {"board twenty\nlast stone wins\nstart\n",
         "wins · take 1 to 3 · You vs Computer (easy)\nYou start.\nHeaps: 21\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        shell("rm -rf .local");
        assert_has(in_lines(cases[i][0]), cases[i][1]);
    }
}

TEST(a_bare_board_repeats_the_position_and_changes_nothing) {
    const char *out = in_lines("set 4 7\nboard\nboard\n");
    assert_int_equal(count_in(out, "\nHeaps: 4 7\n"), 3);
    assert_has(home_read(SETUP), "board: typed\n");
}

TEST(explore_opens_the_stored_set_up_and_another_position_leaves_it_alone) {
    in_lines("set 4 4\n");
    const char *stored = phrase("%s", home_read(SETUP));
    assert_has(run("explore", "").out, "Heaps: 4 4\nSecond player wins in 8 moves");
    assert_has(run("explore kayles 5", "grow\nrounds 2\nplay\n").out, "Rows: 6\n");
    assert_has(run("explore --misere", "grow\n").out, "Misère Nim");
    run("nim 1 2", "explore\nset 9\n");
    assert_string_equal(home_read(SETUP), stored);
}

TEST(a_change_of_rule_keeps_the_board_whose_winner_is_on_show) {
    const char *out = run("explore nim --seed 1", "misere\nlimit 2\nlimit 3\nlimit 4\n").out;
    const char *board = strstr(out, "\nHeaps: ");
    assert_int_equal(count_in(out, phrase_of(board, strcspn(board + 1, "\n") + 2)), 5);
}

TEST(a_dealt_chalkboard_has_moves_that_win_and_moves_that_lose) {
    for (int seed = 1; seed <= 5; seed++) {
        Term *term = term_start(80, 24, phrase("explore chalkboard --seed %d", seed));
        term_expect(term, "First player wins");
        assert_true(count_in(term_screen(term), "loses") >= 2);
        term_quit(term);
    }
}

TEST(the_ticks_leave_the_stones_alone) {
    Term *term = term_start(80, 24, "explore nim 1 2 4 6 7 3 --no-animation");
    term_expect(term, "winning moves: take 3");
    assert_int_equal(count_in(term_screen(term), "✓"), 3);
    assert_int_equal(count_in(term_screen(term), "●"), 23);
    term_quit(term);
}

TEST(a_length_that_needs_a_long_search_follows_the_key) {
    Term *term = term_start(80, 24, "explore nim 20 21 22 --misere");
    term_expect(term, "First player wins in ");
    term_quit(term);
    assert_has(run("solve nim 1000000000 1000000000 --misere --json", "").out,
               "\"moves_to_end\": null,");
    assert_has(run("solve nim 3 4 5 --json", "").out, "\"moves_to_end\": 11,");
}

TEST(explore_counts_as_a_hint_and_is_kept_out_of_contests) {
    assert_has(run("nim 3 5 7", "1 1\nexplore\nback\n").out, "· Free play");
    assert_has(home_read(home_only_game()), "hints: 1\n");
    assert_has(run("", "past\nreview 1\nexplore\n").out, "· Free play");
    assert_has(run("nim --rounds 1", "explore\n").out, "not on offer");
    assert_has(run("practice", "explore\n").out, "not on offer");
    assert_has(run("learn 1", "explore\n").out, "not on offer");
}

TEST(a_pasted_file_gives_the_numbers_that_the_file_would) {
    Term *term = open_at("Numbers");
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

TEST(nobody_wins_a_board_that_the_fields_no_longer_make) {
    Term *term = term_start(80, 24, "explore nim 1 3 7");
    term_expect(term, "First player wins");
    term_press(term, DOWN DOWN " !", "is not a number");
    assert_lacks(term_screen(term), "player wins");
    assert_lacks(term_screen(term), "✓");
    term_press(term, "\b5", "Second player wins");
    term_quit(term);
    assert_lacks(strstr(run("explore nim 3", "numbers\nboard\n").out, "Numbers: (such"),
                 "player wins");
}

TEST(a_match_offers_no_size_that_it_would_ignore) {
    const char *out = in_lines("board large\nrounds 2\nboard large\nrounds\n");
    assert_has(out, "Board: Growing");
    assert_has(strstr(out, "'large' is not one of"), "Board: Large");
}

TEST(a_change_that_leaves_the_board_does_not_tell_its_winner_again) {
    assert_int_equal(
        count_in(run("explore nim 20 21 22 --misere", "name 1 Sam\nrounds 2\n").out, "player wins"),
        1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(the_board_follows_the_typing_and_one_enter_plays_it_again_later),
        HOME_TEST(the_game_begins_on_the_board_that_was_shown),
        HOME_TEST(plus_and_minus_change_the_number_at_the_caret),
        HOME_TEST(a_mistake_keeps_the_last_board_and_holds_up_the_game),
        HOME_TEST(the_arrows_go_through_examples_and_a_name_takes_any_letter),
        HOME_TEST(names_reach_the_games_for_two),
        HOME_TEST(the_commands_of_the_form_and_of_the_board_work_together),
        HOME_TEST(a_bare_board_repeats_the_position_and_changes_nothing),
        HOME_TEST(explore_opens_the_stored_set_up_and_another_position_leaves_it_alone),
        HOME_TEST(a_change_of_rule_keeps_the_board_whose_winner_is_on_show),
        HOME_TEST(a_dealt_chalkboard_has_moves_that_win_and_moves_that_lose),
        HOME_TEST(the_ticks_leave_the_stones_alone),
        HOME_TEST(a_length_that_needs_a_long_search_follows_the_key),
        HOME_TEST(explore_counts_as_a_hint_and_is_kept_out_of_contests),
        HOME_TEST(a_pasted_file_gives_the_numbers_that_the_file_would),
        HOME_TEST(nobody_wins_a_board_that_the_fields_no_longer_make),
        HOME_TEST(a_match_offers_no_size_that_it_would_ignore),
        HOME_TEST(a_change_that_leaves_the_board_does_not_tell_its_winner_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
