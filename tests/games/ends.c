/* The verdicts, winning moves and lengths of Ends, against plain search, and its limits. */
#include "ai/analysis.h"
#include "ai/search.h"
#include "state/notation.h"
#include "support/boards.h"
#include "support/check.h"
#include "support/home.h"
#include "support/oracle.h"
#include "support/shell.h"

enum { LONG_ROW = 10000 };

static void check_against_oracle(const Position *board) {
    const Analysis analysis = analyse(board);
    assert_int_equal(analysis.won, oracle_mover_wins(board));
    assert_int_equal(length_of(&analysis, 0).rest, oracle_length(board));
    Move wins[ORACLE_MOST_MOVES];
    const size_t count = oracle_moves(board, true, wins);
    Move move = NO_MOVE;
    for (size_t i = 0; i < count; i++) {
        move = analysis_next_win(&analysis, move);
        assert_true(move_equals(move, wins[i]));
    }
    assert_false(move_exists(analysis_next_win(&analysis, move)));
}

static Move any_move(const Position *board, Random *random) {
    Move moves[ORACLE_MOST_MOVES];
    return moves[random_between(random, 1, oracle_moves(board, false, moves)) - 1];
}

/* Play, undo and edits each meet a table that was made for another board. */
TEST(verdicts_wins_and_lengths_hold_through_play_undo_and_edits) {
    Random random = {1};
    for (uint64_t game = 0; game < 600; game++) {
        Position start = board_at_random("chalkboard, ends", &random, 1 + game % ORACLE_MOST,
                                         game % 5 > 0, game % 2 ? 3 : 7);
        Match match = match_on(&start, LEVEL_HUMAN);
        for (; !match_is_over(&match); check_against_oracle(match_position(&match))) {
            assert_true(history_play(&match.history, any_move(match_position(&match), &random)));
        }
        while (match_undo(&match)) {
            check_against_oracle(match_position(&match));
        }
        for (int edit = 0; edit < 4; edit++) {
            start.piles[random_between(&random, 1, start.count) - 1] ^= 1;
            check_against_oracle(&start);
        }
        match_finish(&match);
        position_finish(&start);
    }
}

/* The definition again, by the length of the stretch, for rows that are too long for the oracle. */
static bool long_row_wins(const uint64_t *numbers, size_t count) {
    static bool won[3][LONG_ROW + 2];
    static uint64_t sums[LONG_ROW + 1];
    memset(won, true, sizeof won);
    memset(sums, 0, sizeof sums);
    for (size_t size = 1; size <= count; size++) {
        const bool *one_less = won[(size + 2) % 3];
        const bool *two_less = won[(size + 1) % 3];
        for (size_t at = 0; at + size <= count; at++) {
            sums[at] ^= numbers[at + size - 1];
            won[size % 3][at] = sums[at] == 0 || !one_less[at] || !one_less[at + 1] ||
                                !two_less[at] || !two_less[at + 2];
        }
    }
    return won[count % 3][0];
}

static void check_long_row(const Position *board) {
    static const char *const moves[] = {"\"left\", \"take\": 1", "\"left\", \"take\": 2",
                                        "\"right\", \"take\": 1", "\"right\", \"take\": 2"};
    const char *numbers = notation_board(board);
    const bool won = long_row_wins(board->piles, board->count);
    home_write("case.txt", phrase("%zu\n%s\n", board->count, numbers));
    assert_string_equal(run("judge chalkboard --ends case.txt", "").out,
                        won ? "true\n" : "false\n");
    home_write("row.txt", numbers);
    const char *json = run("solve chalkboard --ends --json --file row.txt", "").out;
    assert_has(json, phrase("\"first_player_wins\": %s", json_bool(won)));
    for (size_t i = 0; i < COUNT_OF(moves) && !position_is_over(board); i++) {
        const size_t take = 1 + i % 2;
        assert_int_equal(strstr(json, moves[i]) != NULL,
                         !long_row_wins(board->piles + (i < 2 ? take : 0), board->count - take));
    }
}

TEST(solve_and_judge_are_right_on_long_rows) {
    static const size_t counts[] = {999, 1000, 1001, 1002, 1003, 1004, 1005, 1006, 1500, LONG_ROW};
    Random random = {2};
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        Position board = board_at_random("chalkboard, ends", &random, counts[i], 1,
                                         i % 3 == 2 ? PLAY_MAX_VALUE : 7);
        check_long_row(&board);
        position_finish(&board);
    }
}

/* The input never ends, so an answer at all shows that it was not waited for. */
TEST(a_longer_row_is_refused_at_once) {
    assert_refused(shell("yes 1 | nimsum solve chalkboard --ends"), 2,
                   "the limit is 10000 numbers");
    assert_refused(shell("(echo 10001; yes 1) | nimsum judge chalkboard --ends"), 2,
                   "10000 numbers at most");
    assert_refused(shell("(echo [; yes 1,) | nimsum judge chalkboard --ends"), 2,
                   "10000 numbers at most");
    assert_refused(shell("nimsum chalkboard --ends $(seq 1001)"), 2, "the limit is 1000 numbers");
    assert_string_equal(run("judge chalkboard --ends --cases", "3\n4 1 2 4 3\n2 5 5\n0\n").out,
                        "false\ntrue\ntrue\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(verdicts_wins_and_lengths_hold_through_play_undo_and_edits),
        HOME_TEST(solve_and_judge_are_right_on_long_rows),
        HOME_TEST(a_longer_row_is_refused_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
