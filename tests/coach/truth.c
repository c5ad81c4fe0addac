/* All that the coach can say of each small board, against the oracle. */
#include "coach/critique.h"
#include "coach/hint.h"
#include "support/boards.h"
#include "support/check.h"
#include "support/claims.h"
#include "support/oracle.h"

static void check(const char *text, const Position *board, Move move) {
    Position after = {0};
    if (move_exists(move)) {
        position_copy_after(&after, board, move);
    }
    claims_check(text, board, move_exists(move) ? &after : NULL);
    position_finish(&after);
}

static void check_hints(const Position *board) {
    Match match = match_on(board, LEVEL_PERFECT);
    for (int step = 1; step <= HINT_STEPS; step++) {
        Move move;
        const char *text = hint_give(&match, step, &(Emphasis){0}, &move);
        check(text, board, move);
    }
    match_finish(&match);
}

static void check_corrections(const Position *board, Vocabulary vocabulary) {
    const Analysis analysis = analyse(board);
    check(critique_verdict(&analysis, vocabulary), board, NO_MOVE);
    for (uint64_t answer = 0; answer < 8; answer++) {
        check(critique_sum(&analysis, answer, vocabulary), board, NO_MOVE);
    }
    Move moves[ORACLE_MOST_MOVES];
    const size_t count = oracle_moves(board, false, moves);
    for (size_t i = 0; i < count; i++) {
        check(critique_effect(board, moves[i], vocabulary), board, moves[i]);
        if (oracle_mover_wins(board) && !oracle_move_wins(board, moves[i])) {
            check(critique_mistake(board, moves[i]), board, moves[i]);
        }
    }
}

static void check_boards(Rules rules, size_t count, uint64_t largest) {
    uint64_t values[ORACLE_MOST] = {0};
    const size_t mark = phrase_mark();
    while (oracle_next_board(values, count, largest)) {
        Position board;
        position_init(&board, &rules, values, count);
        if (!position_is_over(&board)) {
            check_hints(&board);
            check_corrections(&board, values[0] % 2 == 0 ? VOCABULARY_GROUPS : VOCABULARY_BINARY);
        }
        position_finish(&board);
        phrase_release(mark);
    }
}

TEST(no_explanation_is_false) {
    for (uint64_t limit = 0; limit <= 3; limit++) {
        check_boards((Rules){&nim_game, false, limit}, 3, 7);
        check_boards((Rules){&nim_game, true, limit}, 3, 7);
    }
    check_boards((Rules){.game = &chalkboard_game}, 3, 7);
    check_boards((Rules){.game = &chalkboard_game}, 4, 5);
    claims_assert_all_met();
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_explanation_is_false)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
