/* The binary table is help, in every game and wherever help is counted or forbidden. */
#include "support/check.h"
#include "support/home.h"
#include "support/shell.h"

static void assert_counted(const char *arguments, const char *typed, int turns) {
    shell("rm -rf " GAMES_FOLDER);
    run(arguments, typed);
    assert_has(home_read(home_only_game()), phrase("\nhints: %d\n", turns));
}

TEST(each_turn_with_the_table_open_is_a_hint) {
    assert_counted("nim 9 9 9", "1 1\n", 0);
    assert_counted("nim 9 9 9", "binary\nbinary\n1 1\n", 1);
    assert_counted("nim 9 9 9", "sentences\n1 1\n", 1);
    assert_counted("nim 9 9 9", "hint\nbinary\nbinary\n1 1\n", 1);
    assert_counted("nim 9 9 9", "binary\n1 1\nbinary\n1 1\n", 2);
    assert_counted("chalkboard 1 2 4 8", "binary\n1\n2\n", 3);
}

TEST(a_look_at_the_table_before_choosing_who_starts_is_a_hint) {
    assert_counted("", "free play\nwho let\nnumbers 9 9 9\nstart\nbinary\nbinary\nfirst\n1 1\n", 1);
}

TEST(in_a_match_only_the_person_who_opened_it_pays) {
    const Result result = run("chalkboard 1 2 4 --rounds 1", "binary\n1\n2\n4\n1\n2\n4\n");
    assert_has(result.out, "Opening the table counts as a hint.");
    assert_has(result.out, "Hints used: Radha 1, Bob 0.");
    assert_int_equal(count_in(result.out, "\nXOR "), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(each_turn_with_the_table_open_is_a_hint),
        HOME_TEST(a_look_at_the_table_before_choosing_who_starts_is_a_hint),
        HOME_TEST(in_a_match_only_the_person_who_opened_it_pays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
