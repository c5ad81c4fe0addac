/* Verdicts, moves and hints against the oracle, on every small position. */
#include "ai/opponent.h"
#include "ai/verdict.h"
#include "coach/hint.h"
#include "support/boards.h"
#include "support/check.h"
#include "support/oracle.h"

static const char *order_of(const Position *position, Move move) {
    return position->rules.game == GAME_NIM
               ? phrase("take %s from heap %zu", digits(move.amount), move.index + 1)
               : phrase("erase %s", digits(move.amount));
}

static void check_hint_claims(const Position *position, const char *first, const char *last,
                              Move move) {
    const bool won = oracle_mover_wins(position);
    if (position->rules.game == GAME_CHALKBOARD) {
        assert_has(first, won ? "You should win" : "Computer should win");
        return;
    }
    assert_has(first, won ? "won (an N-position)" : "lost (a P-position)");
    assert_lacks(first, won ? "P-position" : "N-position");
    if (strstr(last, "Every column is then even") != NULL) {
        assert_int_equal(position_tally_after(position, move).sum, 0);
        assert_true(oracle_move_wins(position, move));
    }
    assert_int_equal(strstr(last, "best try") == NULL, won);
}

static void check_hints(const Position *position, Move expected) {
    Match match = match_on(position, LEVEL_PERFECT);
    Text steps[HINT_STEPS] = {0};
    Pointing pointing;
    for (int step = 1; step <= HINT_STEPS; step++) {
        hint_give(&steps[step - 1], &match, step, &pointing);
        assert_int_equal(pointing.has_move, step == HINT_STEPS);
    }
    assert_true(move_equals(pointing.move, expected));
    assert_has(steps[2].data, order_of(position, expected));
    check_hint_claims(position, steps[0].data, steps[2].data, expected);
    for (int step = 0; step < HINT_STEPS; step++) {
        text_finish(&steps[step]);
    }
    match_finish(&match);
}

static void check_position(const Position *position, bool with_hints) {
    Move expected[ORACLE_MOST_MOVES];
    const size_t count = oracle_moves(position, true, expected);
    assert_int_equal(verdict_of(position).mover_wins, oracle_mover_wins(position));
    Move move = {.index = NO_INDEX};
    for (size_t i = 0; i < count; i++) {
        assert_true(verdict_winning_move(position, move.index + 1, &move));
        assert_true(move_equals(move, expected[i]));
    }
    assert_false(verdict_winning_move(position, move.index + 1, &move));
    if (position_outcome(position) != OUTCOME_OPEN) {
        assert_int_equal(oracle_moves(position, false, expected), 0);
        return;
    }
    move = opponent_move(position, LEVEL_PERFECT, 0);
    assert_int_equal(position_check(position, move), MOVE_LEGAL);
    assert_int_equal(oracle_move_wins(position, move), count > 0);
    if (with_hints) {
        check_hints(position, count > 0 ? expected[0] : move);
    }
}

static bool is_sorted(const uint64_t *values, size_t count) {
    for (size_t i = 1; i < count; i++) {
        if (values[i - 1] > values[i]) {
            return false;
        }
    }
    return true;
}

/* Past five numbers, each board's hints are read in one order only. */
static void check_all(Rules rules, size_t most, uint64_t largest) {
    for (size_t count = 0; count <= most; count++) {
        uint64_t values[ORACLE_MOST] = {0};
        do {
            Position position;
            position_init(&position, &rules, values, count);
            check_position(&position, count <= 5 || is_sorted(values, count));
            position_finish(&position);
        } while (oracle_next_board(values, count, largest));
    }
}

TEST(nim_agrees_with_the_oracle_in_every_rule_set) {
    for (uint64_t limit = 0; limit <= 5; limit++) {
        check_all((Rules){GAME_NIM, false, limit}, 4, 12);
        check_all((Rules){GAME_NIM, true, limit}, 4, 12);
    }
}

TEST(chalkboard_agrees_with_the_oracle) {
    check_all((Rules){.game = GAME_CHALKBOARD}, 7, 7);
}

TEST(known_positions_have_their_known_answers) {
    static const struct {
        const char *rules;
        const char *board;
        Move move; /* amount 0 for a lost position */
    } cases[] = {
        {"nim", "3 4 5", {0, 2}},         {"nim", "3 5 8", {2, 2}},
        {"nim", "1 3 5 7", {0, 0}},       {"nim misere", "2 2", {0, 0}},
        {"nim misere", "1 1", {0, 1}},    {"nim misere", "1 1 5", {2, 4}},
        {"nim misere", "1 5", {1, 5}},    {"nim misere max-take 3", "4 4", {0, 3}},
        {"nim max-take 3", "15", {0, 3}}, {"nim max-take 18446744073709551615", "3 4 5", {0, 2}},
        {"chalkboard", "3 2 3", {0, 0}},  {"chalkboard", "1 2 4 8", {0, 1}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Position position = board_from(cases[i].rules, cases[i].board);
        Move move = {0};
        const bool won = verdict_winning_move(&position, 0, &move);
        assert_int_equal(won, cases[i].move.amount > 0);
        assert_true(!won || move_equals(move, cases[i].move));
        position_finish(&position);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_positions_have_their_known_answers),
        cmocka_unit_test(nim_agrees_with_the_oracle_in_every_rule_set),
        cmocka_unit_test(chalkboard_agrees_with_the_oracle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
