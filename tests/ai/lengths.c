/* The length of a game, by formula and by search, against the oracle. */
#include "ai/analysis.h"
#include "ai/search.h"
#include "coach/who_wins.h"
#include "support/boards.h"
#include "support/check.h"
#include "support/oracle.h"

enum { AMPLE = 20000 };

static void check_moves(const Analysis *analysis) {
    Move moves[ORACLE_MOST_MOVES];
    for (size_t i = oracle_moves(analysis->board, false, moves); i-- > 0;) {
        Position after;
        const bool wins = oracle_move_wins(analysis->board, moves[i]);
        position_copy_after(&after, analysis->board, moves[i]);
        assert_has(who_wins_say_after(analysis, moves[i], AMPLE),
                   phrase("The marked move %s in %u move", wins ? "wins" : "loses",
                          oracle_length(&after) + 1));
        assert_int_equal(who_wins_by(analysis, moves[i]), wins);
        const Move first = who_wins_at(analysis, moves[i].place);
        assert_true(move_exists(first) ? oracle_move_wins(analysis->board, first) : !wins);
        position_finish(&after);
    }
}

static void check_all(Rules rules, size_t count, uint64_t largest) {
    uint64_t values[ORACLE_MOST] = {0};
    const size_t mark = phrase_mark();
    do {
        Position board;
        position_init(&board, &rules, values, count);
        const Analysis analysis = analyse(&board);
        const Length length = length_of(&analysis, AMPLE);
        assert_true(length.known);
        assert_int_equal(length.rest, oracle_length(&board));
        if (count == 3) {
            check_moves(&analysis);
        }
        position_finish(&board);
        phrase_release(mark);
    } while (oracle_next_board(values, count, largest));
}

TEST(every_small_board_lasts_as_long_as_the_oracle_says) {
    for (uint64_t rule_set = 0; rule_set < 10; rule_set++) {
        const Rules rules = rules_of_nim(rule_set % 2 == 1, rule_set / 2);
        check_all(rules, 1, 40);
        check_all(rules, 3, 7);
        check_all(rules, 4, 5);
    }
    check_all((Rules){.game = &chalkboard_game}, 3, 7);
    check_all((Rules){.game = &chalkboard_game}, 5, 5);
    check_all((Rules){.game = &take_set_game}, 3, 9);
    check_all((Rules){.game = &kayles_game}, 3, 5);
    check_all((Rules){.game = &stairs_game}, 3, 7);
    check_all((Rules){.game = &stairs_game}, 5, 2);
}

TEST(huge_boards_are_counted_exactly_or_not_at_all) {
    static const struct {
        uint64_t heap;
        bool misere;
        uint64_t limit;
        const char *length;
    } cases[] = {
        {1000000000, false, 0, "2000000000"},
        {UINT64_MAX, false, 0, "36893488147419103230"},
        {UINT64_MAX, true, 1, "36893488147419103230"},
        {2, true, 0, "3"},
        {1000000000, true, 0, NULL},
        {1000000000, false, 3, NULL},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Position board;
        const Rules rules = rules_of_nim(cases[i].misere, cases[i].limit);
        position_init(&board, &rules, (uint64_t[]){cases[i].heap, cases[i].heap}, 2);
        const Analysis analysis = analyse(&board);
        const Length length = length_of(&analysis, AMPLE);
        assert_int_equal(length.known, cases[i].length != NULL);
        assert_true(!length.known || strcmp(length_digits(length), cases[i].length) == 0);
        position_finish(&board);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_small_board_lasts_as_long_as_the_oracle_says),
        cmocka_unit_test(huge_boards_are_counted_exactly_or_not_at_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
