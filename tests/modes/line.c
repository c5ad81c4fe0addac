/* Line mode, through the real binary. */
#include "support/check.h"
#include "support/home.h"
#include "support/shell.h"

static void assert_ends_with(const char *text, const char *end) {
    assert_between(strlen(end), 0, strlen(text));
    assert_string_equal(text + strlen(text) - strlen(end), end);
}

TEST(a_whole_game_ends_with_the_winner) {
    const Result result = run("nim 1 2", "HINT\r\nhint\n  hint \n2,  1\r\n2 1");
    assert_has(result.out, "\nHeaps: 1 2\n");
    assert_has(result.out, "take 1 from heap 2");
    assert_has(result.out, "\nHeaps: 1 1\nComputer took 1 from heap 1.\nHeaps: 0 1\n");
    assert_ends_with(result.out, "\nWinner: You\n");
    assert_lacks(result.out, "\033");
    assert_int_equal(result.status, 0);
}

TEST(whoever_empties_the_board_in_misere_loses) {
    assert_ends_with(run("nim 2 --misere", "1 2\n").out, "Winner: Computer\n");
    assert_ends_with(run("nim 2 --misere", "1 1\n").out, "Winner: You\n");
    assert_ends_with(run("nim 1 --misere --opponent human --second", "1 1\n").out,
                     "Winner: Radha\n");
}

TEST(the_chalkboard_has_zeros_repeats_and_names) {
    assert_ends_with(run("chalkboard 1 2 3", "").out, "Winner: Radha\n");
    const Result result = run("chalkboard 3 0 3 2 --names '%s%n,Zoë'", "0\nerase 3\n3\n2\n");
    assert_has(result.out, "%s%n erased 0.\nBoard: 3 3 2\n");
    assert_ends_with(result.out, "Winner: %s%n\n");
    assert_has(run("chalkboard 3 2 3 --opponent perfect", "3\n").out,
               "Computer erased 2.\nBoard: 3\n");
}

TEST(bad_moves_are_explained_and_keep_the_turn) {
    static const char *const cases[][2] = {
        {"1 0", "at least 1 stone"},    {"1 2", "Heap 1 has only 1 stone."},
        {"3 4", "at most 3 stones"},    {"2 1", "Heap 2 is empty"},
        {"4 1", "There is no heap 4"},  {"0 1", "There is no heap 0"},
        {"3", "'3' is not a move"},     {"3 1 1", "is not a move"},
        {"take some", "is not a move"}, {"3 -1", "'-1' is negative"},
        {"3 1.5", "is a fraction"},     {"\033[A", "'\\x1B[A' holds a control"},
        {"undo", "nothing to undo"},    {"redo", "nothing to redo"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Result result = run("nim 1 0 9 --max-take 3", cases[i][0]);
        assert_has(result.out, cases[i][1]);
        assert_int_equal(count_in(result.out, "Heaps:"), 1);
        assert_int_equal(result.status, 0);
    }
    assert_has(run("chalkboard 1 2", "7\n").out, "7 is not on the board");
    const Result result = shell(
        "{ head -c 3000000 /dev/zero | tr '\\0' 1; printf '\\n1 1\\0\\n1 3\\n'; } | nimsum nim 3");
    assert_has(result.out, "too long");
    assert_has(result.out, "You took 3");
}

TEST(undo_and_redo_move_by_the_persons_turns) {
    const Result result = run("nim 3 4 5", "1 2\nundo\nredo\nquit\n1 1\n");
    assert_int_equal(count_in(result.out, "Heaps: 3 4 5\n"), 2);
    assert_int_equal(count_in(result.out, "Heaps:"), 5);
}

TEST(a_seed_gives_the_same_game_again) {
    const char *first = phrase("%s", run("nim --seed 1 --opponent easy --second", "").out);
    assert_string_equal(run("nim --seed 1 --opponent easy --second", "").out, first);
    assert_string_not_equal(run("nim --seed 2 --opponent easy --second", "").out, first);
}

TEST(help_gives_the_command_that_recreates_the_position) {
    const char *out =
        run("nim 3 4 5 --misere --opponent human --names \"Ann O'Day,Ben\"", "1 2\nhelp\n").out;
    assert_has(out, "HEAP TAKE");
    const char *line = strstr(out, "nimsum nim");
    assert_non_null(line);
    const Result again = shell(phrase("%.*s", (int)strcspn(line, "\n"), line));
    assert_has(again.out, "last stone loses · Ann O'Day vs Ben\nBen starts.\nHeaps: 1 4 5\n");
}

TEST(review_marks_mistakes_and_lets_them_be_tried_again) {
    run("nim 1 2 4 --opponent human --names 'Who??,Ben'", "1 1\n3 2\n2 2\n3 1\n3 1\n");
    Text before = {0};
    text_set(&before, home_read(home_only_game()));
    Result result = run("review", "");
    assert_int_equal(count_in(result.out, "??"), 2);
    assert_has(result.out, "took 1 from heap 1. ?? A mistake. ");
    assert_has(result.out, "size are partners.) That leaves two heaps of different");
    assert_has(result.out,
               "win by taking 2 from heap 3. The way to win was to take 1 from heap 3.");
    assert_has(result.out, "\n4. Ben took 1 from heap 3. ?? ");
    result = run("review", "try 2\ntry 1\n2 1\ntry\n3 1\nplay\n");
    assert_has(result.out, "Move 2 was not a mistake");
    assert_has(result.out, "Not quite: ");
    assert_has(result.out, "Right: ");
    assert_has(result.out, "Computer starts.\nHeaps: 1 2 3\nComputer took");
    assert_string_equal(home_read(home_only_game()), before.data);
    text_finish(&before);
}

TEST(a_mistake_in_a_game_comes_back_in_practice_until_solved) {
    run("nim 1 2 4", "1 1\n");
    assert_has(run("practice", "hint\n3 1\n").out,
               "Heaps: 1 2 4\nDrill 1 of 10: This came up in one of your games.");
    assert_has(run("practice", "3 1\n").out, "one of your games");
    assert_lacks(run("practice", "").out, "one of your games");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(a_whole_game_ends_with_the_winner),
        HOME_TEST(whoever_empties_the_board_in_misere_loses),
        HOME_TEST(the_chalkboard_has_zeros_repeats_and_names),
        HOME_TEST(bad_moves_are_explained_and_keep_the_turn),
        HOME_TEST(undo_and_redo_move_by_the_persons_turns),
        HOME_TEST(a_seed_gives_the_same_game_again),
        HOME_TEST(help_gives_the_command_that_recreates_the_position),
        HOME_TEST(review_marks_mistakes_and_lets_them_be_tried_again),
        HOME_TEST(a_mistake_in_a_game_comes_back_in_practice_until_solved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
