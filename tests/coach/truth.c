/* All that the coach can say of each small board, against the oracle. */
#include "ai/analysis.h"
#include "coach/critique.h"
#include "coach/hint.h"
#include "course/quiz.h"
#include "support/boards.h"
#include "support/check.h"
#include "support/claims.h"
#include "support/oracle.h"

/* Groups are needed only where three or more heaps are left after equal ones cancel. */
static bool needs_groups(const Position *board) {
    uint64_t unpaired = 0;
    for (size_t i = 0; i < board->count; i++) {
        unpaired ^= UINT64_C(1) << oracle_worth(board, i);
    }
    return __builtin_popcountll(unpaired >> 1) > 2;
}

static void check_plainness(const char *text, const Hint *hint) {
    const Position *board = hint->analysis->board;
    const bool is_simple = board->rules.game == &nim_game && !needs_groups(board);
    claims_check_words(text, hint->emphasis.table, is_simple ? VOCABULARY_PLAIN : hint->vocabulary);
}

static void check_move(const char *text, const Position *board, Move move) {
    assert_true(position_allows(board, move));
    assert_int_equal(oracle_move_wins(board, move), oracle_mover_wins(board));
    assert_has(text, board->rules.game == &nim_game
                         ? phrase("take %s from heap %zu", digits(move.amount), move.place + 1)
                         : phrase("erase %s", digits(move.amount)));
    if (strstr(text, "comes to the same") == NULL) {
        assert_int_equal(strstr(text, "other winning") != NULL, oracle_count_wins(board) > 1);
    }
}

static void check_hints(const Position *board, Vocabulary vocabulary) {
    const Analysis analysis = analyse(board);
    Hint hint = hint_about(&analysis, vocabulary);
    const char *texts[HINT_STEPS];
    for (int step = 1; step <= HINT_STEPS; step++) {
        assert_false(step > 1 && move_exists(hint.move));
        texts[step - 1] = hint_say(&hint, step);
        claims_check_move(texts[step - 1], board, hint.move);
        check_plainness(texts[step - 1], &hint);
    }
    check_move(texts[2], board, hint.move);
    if (board->rules.game == &nim_game) {
        assert_int_equal(strstr(texts[0], "result is fixed") != NULL,
                         !oracle_can_slip(board, true) && !oracle_can_slip(board, false));
        const char *pointed = strstr(texts[1], "eap ");
        if (pointed != NULL && is_digit(pointed[4])) {
            assert_int_equal(pointed[4] - '1', hint.move.place);
        }
    }
}

static void check_mistake(const Analysis *analysis, Move move, Vocabulary vocabulary) {
    const char *mistake = critique_mistake(analysis->board, move, vocabulary);
    const char *miss = critique_miss(analysis->board, move, vocabulary);
    claims_check_correction(mistake, analysis->board, move, hint_move(analysis));
    claims_check_move(miss, analysis->board, move);
    claims_check_words(PARAGRAPH(mistake, miss), TABLE_CLOSED, vocabulary);
}

static bool is_right(TaskKind kind, const Position *board, uint64_t answer) {
    static const uint64_t groups[] = {0, 1, 2, 21, 4, 41, 42, 421};
    Move moves[ORACLE_MOST_MOVES];
    const size_t count = oracle_moves(board, true, moves);
    for (size_t i = 0; kind == TASK_HEAP && i < count; i++) {
        if (moves[i].place + 1 == answer) {
            return true;
        }
    }
    if (kind == TASK_SIZE) {
        return count > 0 && answer == board->piles[moves[0].place] - moves[0].amount;
    }
    return kind != TASK_HEAP &&
           answer == (kind == TASK_LONE ? groups[oracle_nim_sum(board)] : oracle_nim_sum(board));
}

static void check_quizzes(const Analysis *analysis) {
    static const uint64_t answers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 21, 22, 41, 42, 421};
    static const TaskKind kinds[] = {TASK_SUM, TASK_LONE, TASK_HEAP, TASK_SIZE};
    const Position *board = analysis->board;
    const bool is_plain = teaching_of(&analysis->board->rules).asks_groups;
    const size_t asked = !is_plain ? 1 : oracle_mover_wins(board) ? COUNT_OF(kinds) : 2;
    for (size_t i = 0; i < asked * COUNT_OF(answers); i++) {
        const TaskKind kind = kinds[i / COUNT_OF(answers)];
        const uint64_t answer = answers[i % COUNT_OF(answers)];
        const char *slip = quiz_of(kind)->slip(analysis, answer);
        assert_int_equal(slip == NULL, is_right(kind, board, answer));
        claims_check_move(slip != NULL ? slip : quiz_of(kind)->working(analysis), board, NO_MOVE);
    }
}

static void check_corrections(const Position *board, Vocabulary vocabulary) {
    const Analysis analysis = analyse(board);
    claims_check_move(critique_verdict(&analysis, vocabulary), board, hint_move(&analysis));
    claims_check_move(critique_verdict(&analysis, VOCABULARY_PLAIN), board, hint_move(&analysis));
    check_quizzes(&analysis);
    if (!analysis.won && coach_of(board)->easy_finish != NULL) {
        claims_check_move(coach_of(board)->easy_finish(&analysis), board, NO_MOVE);
    }
    Move moves[ORACLE_MOST_MOVES];
    const size_t count = oracle_moves(board, false, moves);
    for (size_t i = 0; i < count; i++) {
        claims_check_move(critique_effect(board, moves[i], vocabulary), board, moves[i]);
        claims_check_move(critique_effect(board, moves[i], VOCABULARY_PLAIN), board, moves[i]);
        if (oracle_mover_wins(board) && !oracle_move_wins(board, moves[i])) {
            check_mistake(&analysis, moves[i], vocabulary);
        }
    }
}

/* Half the boards are explained in each vocabulary. */
static void check_boards(void (*check_board)(const Position *, Vocabulary), Rules rules,
                         size_t count, uint64_t largest) {
    uint64_t values[ORACLE_MOST] = {0};
    const size_t mark = phrase_mark();
    while (oracle_next_board(values, count, largest)) {
        Position board;
        position_init(&board, &rules, values, count);
        if (!position_is_over(&board)) {
            check_board(&board, values[0] % 2 == 0 ? VOCABULARY_GROUPS : VOCABULARY_BINARY);
        }
        position_finish(&board);
        phrase_release(mark);
    }
}

TEST(no_explanation_is_false) {
    for (uint64_t rule_set = 0; rule_set < 12; rule_set++) {
        const Rules rules = rules_of_nim(rule_set % 2 == 1, rule_set / 2);
        check_boards(check_hints, rules, 1, 12);
        check_boards(check_hints, rules, 4, reach_of(7, 12));
        check_boards(check_hints, rules, reach_of(5, 6), 3);
        check_boards(check_corrections, rules, 3, 7);
        check_boards(check_corrections, rules, 4, rule_set == 6 ? 5 : 3); /* twins under a limit */
    }
    for (size_t count = 1; count <= 5; count++) {
        check_boards(check_hints, (Rules){.game = &chalkboard_game}, count, 7);
    }
    check_boards(check_corrections, (Rules){.game = &chalkboard_game}, 3, 7);
    check_boards(check_corrections, (Rules){.game = &chalkboard_game}, 4, 5);
    claims_assert_all_met();
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_explanation_is_false)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
