/* Verdicts and moves against the oracle, on every small position. */
#include "ai/analysis.h"
#include "ai/grundy.h"
#include "ai/opponent.h"
#include "games/registry.h"
#include "support/boards.h"
#include "support/check.h"
#include "support/oracle.h"

/* The cursor goes through the same moves, and back again. */
static void check_legal_moves(const Position *position) {
    Move expected[ORACLE_MOST_MOVES];
    const size_t count = oracle_moves(position, false, expected);
    Move move = NO_MOVE;
    for (size_t i = 0; i < count; i++) {
        const Move last = move;
        move = position_next_move(position, move);
        assert_true(move_equals(move, expected[i]));
        assert_true(move_equals(position_nudge(position, move, NUDGE_FEWER),
                                last.place == move.place ? last : move));
    }
    assert_true(count == 0 || !move_exists(position_next_move(position, move)));
}

static void check_position(const Position *position) {
    Move expected[ORACLE_MOST_MOVES];
    const size_t count = oracle_moves(position, true, expected);
    const Analysis analysis = analyse(position);
    assert_int_equal(analysis.won, oracle_mover_wins(position));
    check_legal_moves(position);
    Move move = NO_MOVE;
    for (size_t i = 0; i < count; i++) {
        move = analysis_next_win(&analysis, move);
        assert_true(move_equals(move, expected[i]));
    }
    assert_false(move_exists(analysis_next_win(&analysis, move)));
    if (position_is_over(position)) {
        assert_int_equal(oracle_moves(position, false, expected), 0);
        return;
    }
    if (position->rules.game->strategy->learner_move == grundy_learner_move) {
        assert_true(position_allows(position, opponent_move(position, LEVEL_EASY, count)));
        assert_true(position_allows(position, opponent_move(position, LEVEL_MEDIUM, count)));
    }
    move = opponent_move(position, LEVEL_PERFECT, 0);
    assert_true(position_allows(position, move));
    assert_int_equal(oracle_move_wins(position, move), count > 0);
}

static void check_all(Rules rules, size_t most, uint64_t largest) {
    for (size_t count = 0; count <= most; count++) {
        uint64_t values[ORACLE_MOST] = {0};
        do {
            Position position;
            position_init(&position, &rules, values, count);
            check_position(&position);
            position_finish(&position);
        } while (oracle_next_board(values, count, largest));
    }
}

TEST(nim_agrees_with_the_oracle_in_every_rule_set) {
    for (uint64_t limit = 0; limit <= 5; limit++) {
        check_all(rules_of_nim(false, limit), 4, 12);
        check_all(rules_of_nim(true, limit), 4, 12);
    }
}

TEST(chalkboard_agrees_with_the_oracle) {
    check_all((Rules){.game = &chalkboard_game}, reach_of(6, 7), 7);
}

TEST(take_sets_agree_with_the_oracle) {
    for (unsigned amounts = 1; amounts < 1 << 7; amounts++) {
        Text list = {0};
        for (int bit = 0; bit < 7; bit++) {
            text_addf(&list, has_bit(amounts, bit) ? "%d," : ",", bit + 1);
        }
        const Rules rules = rules_from(phrase("nim take %s", phrase_take(&list)));
        check_all(rules, 1, 200);
        check_all(rules, 3, reach_of(7, 11));
    }
}

TEST(kayles_agrees_with_the_oracle) {
    check_all((Rules){.game = &kayles_game}, 1, 30);
    check_all((Rules){.game = &kayles_game}, 2, 15);
    check_all((Rules){.game = &kayles_game}, 4, 7);
}

TEST(stairs_agree_with_the_oracle) {
    check_all((Rules){.game = &stairs_game}, 5, 6);
    check_all((Rules){.game = &stairs_game}, 7, 3);
}

TEST(known_positions_have_their_known_answers) {
    static const struct {
        const char *rules;
        const char *board;
        uint64_t move[2]; /* the place and the amount, which is 0 in a lost position */
    } cases[] = {
        {"nim", "3 4 5", {0, 2}},          {"nim", "3 5 8", {2, 2}},
        {"nim", "1 3 5 7", {0, 0}},        {"nim misere", "2 2", {0, 0}},
        {"nim misere", "1 1", {0, 1}},     {"nim misere", "1 1 5", {2, 4}},
        {"nim misere", "1 5", {1, 5}},     {"nim misere max-take 3", "4 4", {0, 3}},
        {"nim max-take 3", "15", {0, 3}},  {"nim max-take 18446744073709551615", "3 4 5", {0, 2}},
        {"nim max-take 3", "4 7", {1, 3}}, {"chalkboard", "3 2 3", {0, 0}},
        {"chalkboard", "1 2 4 8", {0, 1}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Position position = board_from(cases[i].rules, cases[i].board);
        const Move move = analyse(&position).move;
        assert_int_equal(move.amount, cases[i].move[1]);
        assert_int_equal(move.place, move.amount > 0 ? cases[i].move[0] : NO_INDEX);
        position_finish(&position);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_positions_have_their_known_answers),
        cmocka_unit_test(nim_agrees_with_the_oracle_in_every_rule_set),
        cmocka_unit_test(chalkboard_agrees_with_the_oracle),
        cmocka_unit_test(take_sets_agree_with_the_oracle),
        cmocka_unit_test(kayles_agrees_with_the_oracle),
        cmocka_unit_test(stairs_agree_with_the_oracle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
