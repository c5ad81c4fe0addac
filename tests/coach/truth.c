/* All that the coach can say of each small board, against the oracle. */
#include "coach/critique.h"
#include "coach/hint.h"
#include "support/boards.h"
#include "support/check.h"
#include "support/claims.h"
#include "support/oracle.h"

static void check_and_clear(Text *text, const Position *board, const Move *move) {
    Position after = {0};
    if (move != NULL) {
        position_copy_after(&after, board, *move);
    }
    claims_check(text_str(text), board, move != NULL ? &after : NULL);
    position_finish(&after);
    text_finish(text);
}

static void check_hints(const Position *board) {
    Match match = match_on(board, LEVEL_PERFECT);
    Text text = {0};
    for (int step = 1; step <= HINT_STEPS; step++) {
        Pointing pointing;
        hint_give(&text, &match, step, &pointing);
        check_and_clear(&text, board, pointing.has_move ? &pointing.move : NULL);
    }
    match_finish(&match);
}

static void check_corrections(const Position *board, Vocabulary vocabulary) {
    Text text = {0};
    critique_verdict(&text, board, vocabulary);
    check_and_clear(&text, board, NULL);
    for (uint64_t answer = 0; answer < 8; answer++) {
        critique_sum(&text, board, answer, vocabulary);
        check_and_clear(&text, board, NULL);
    }
    Move moves[ORACLE_MOST_MOVES];
    const size_t count = oracle_moves(board, false, moves);
    for (size_t i = 0; i < count; i++) {
        critique_effect(&text, board, moves[i], vocabulary);
        if (oracle_mover_wins(board) && !oracle_move_wins(board, moves[i])) {
            critique_mistake(&text, board, moves[i]);
        }
        check_and_clear(&text, board, &moves[i]);
    }
}

static void check_boards(Rules rules, size_t count, uint64_t largest) {
    uint64_t values[ORACLE_MOST] = {0};
    while (oracle_next_board(values, count, largest)) {
        Position board;
        position_init(&board, &rules, values, count);
        if (position_outcome(&board) == OUTCOME_OPEN) {
            check_hints(&board);
            check_corrections(&board, values[0] % 2 == 0 ? VOCABULARY_GROUPS : VOCABULARY_BINARY);
        }
        position_finish(&board);
    }
}

TEST(no_explanation_is_false) {
    for (uint64_t limit = 0; limit <= 3; limit++) {
        check_boards((Rules){GAME_NIM, false, limit}, 3, 7);
        check_boards((Rules){GAME_NIM, true, limit}, 3, 7);
    }
    check_boards((Rules){.game = GAME_CHALKBOARD}, 3, 7);
    check_boards((Rules){.game = GAME_CHALKBOARD}, 4, 5);
    claims_assert_all_met();
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_explanation_is_false)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
