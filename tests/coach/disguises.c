/* All that the coach can say of each small board of the games in disguise, against the oracle. */
#include "ai/analysis.h"
#include "app/board.h"
#include "coach/critique.h"
#include "coach/hint.h"
#include "coach/reach.h"
#include "course/quiz.h"
#include "games/registry.h"
#include "support/boards.h"
#include "support/check.h"
#include "support/claims.h"
#include "support/oracle.h"

static void check_carrying(const char *text, const Position *board, Move move) {
    const Edit edit = position_edit(board, move);
    const Change change = *edit_at(&edit, move.place);
    Position parts;
    position_init(&parts, &board->rules, change.after, change.parts);
    /* Outside misère, it must cancel all the others. */
    const uint64_t target = board->rules.misere
                                ? oracle_nim_sum(&parts)
                                : oracle_worth(board, move.place) ^ oracle_nim_sum(board);
    assert_has(text, phrase("%zu must end up worth %s.", move.place + 1, digits(target)));
    if (change.parts == 2) {
        const uint64_t left = oracle_worth(&parts, 0);
        const uint64_t right = oracle_worth(&parts, 1);
        assert_has(text, phrase(left == right ? "are both worth %s, so they cancel out."
                                              : "are worth %s and %s",
                                digits(left), digits(right)));
        assert_true(left == right ||
                    count_in(text, phrase(" %s.", digits(target))) +
                            count_in(text, phrase("makes %s together", digits(left + right))) >=
                        2);
        assert_true(strstr(text, "Both contain") == NULL ||
                    strstr(text, phrase("Both contain %s,", say_groups(left & right))) != NULL);

        assert_int_equal(oracle_nim_sum(&parts), target);
        assert_true(strstr(text, " together") == NULL || left + right == target);
    } else if (edit.count == 1 && change.after[0] > 0) {
        assert_has(text, phrase(" of %s is worth %s.", digits(change.after[0]),
                                digits(oracle_nim_sum(&parts))));
    }
    position_finish(&parts);
}

static void check_hints(const Analysis *analysis, Vocabulary vocabulary) {
    const Position *board = analysis->board;
    Hint hint = hint_about(analysis, vocabulary);
    const char *texts[HINT_STEPS];
    for (int step = 1; step <= HINT_STEPS; step++) {
        texts[step - 1] = hint_say(&hint, step);
        claims_check_move(texts[step - 1], board, hint.move);
        claims_check_words(texts[step - 1], hint.emphasis.table, vocabulary);
    }
    assert_true(position_allows(board, hint.move));
    assert_int_equal(oracle_move_wins(board, hint.move), oracle_mover_wins(board));
    assert_has(texts[0], oracle_mover_wins(board) ? "You can win." : "you lose.");
    assert_has(texts[2], say_order(board, hint.move));
    assert_int_equal(strstr(texts[2], "other winning") != NULL, oracle_count_wins(board) > 1);
    if (oracle_count_wins(board) > 2) {
        assert_has(texts[2], phrase("There are %s other", say_count(oracle_count_wins(board) - 1)));
    }
    if (strstr(texts[1], "cutting the ") != NULL) {
        assert_has(texts[1],
                   phrase("cutting the %s down", digits(oracle_worth(board, hint.move.place))));
        check_carrying(texts[2], board, hint.move);
    }
}

/* The picture's Nim, with the move tried on it, adds up to what the real move leaves. */
static void check_picture(const Analysis *analysis, Move move) {
    Unmasked view;
    Position after;
    Match match = match_on(analysis->board, LEVEL_HUMAN);
    const BoardScene scene = {.match = &match, .analysis = *analysis, .last_place = move.place};
    unmasked_init(&view, &scene, (Lining)(move.place % 2), move);
    match_finish(&match);
    position_copy_after(&after, analysis->board, move);
    const Position *nim = view.analysis.board;
    uint64_t sum = 0;
    for (size_t line = 0; line < nim->count; line++) {
        const uint64_t heap = nim->piles[line] - (line == view.cut.place ? view.cut.amount : 0);
        assert_int_equal(heap, line == view.changed
                                   ? view.worths[1]
                                   : oracle_worth(analysis->board, view.places[line]));
        sum ^= heap;
    }
    assert_int_equal(sum, oracle_nim_sum(&after));
    position_finish(&after);
    unmasked_finish(&view);
}

static void check_corrections(const Analysis *analysis, Vocabulary vocabulary) {
    const Position *board = analysis->board;
    Move moves[ORACLE_MOST_MOVES];
    claims_check_move(critique_verdict(analysis, vocabulary), board, hint_move(analysis));
    if (!analysis->won && coach_of(board)->easy_finish != NULL) {
        claims_check_move(coach_of(board)->easy_finish(analysis), board, NO_MOVE);
    }
    for (size_t i = oracle_moves(board, false, moves); i-- > 0;) {
        check_picture(analysis, moves[i]);
        claims_check_move(critique_effect(board, moves[i], vocabulary), board, moves[i]);
        if (oracle_mover_wins(board) && !oracle_move_wins(board, moves[i])) {
            claims_check_correction(critique_mistake(board, moves[i], vocabulary), board, moves[i],
                                    hint_move(analysis));
            claims_check_move(critique_miss(board, moves[i], vocabulary), board, moves[i]);
        }
    }
}

/* Each line of the picture of the moves is a move, and every value in reach has one. */
static void check_reach(const Analysis *analysis, uint64_t reached) {
    Reach reach;
    reach_init(&reach, analysis);
    uint64_t shown = 0;
    for (const Reached *line = reach.items; line < reach.items + reach.count; line++) {
        Position after;
        position_copy(&after, analysis->board);
        position_apply(&after, &(Edit){1, {line->change}});
        assert_int_equal(line->change.parts, after.count);
        for (size_t i = 0; i < after.count; i++) {
            assert_int_equal(line->change.after[i], after.piles[i]);
            assert_int_equal(line->worths[i], oracle_worth(&after, i));
        }
        assert_int_equal(line->worth, oracle_nim_sum(&after));
        shown |= bit_value((int)line->worth);
        position_finish(&after);
    }
    assert_int_equal(shown, reached);
    reach_finish(&reach);
}

static void check_value_quiz(const Analysis *analysis) {
    const Position *board = analysis->board;
    const uint64_t value = oracle_nim_sum(board);
    Move moves[ORACLE_MOST_MOVES];
    uint64_t reached = 0;
    for (size_t i = oracle_moves(board, false, moves); i-- > 0;) {
        Position after;
        position_copy_after(&after, board, moves[i]);
        reached |= bit_value((int)oracle_nim_sum(&after));
        position_finish(&after);
    }
    const char *values[16] = {0};
    for (uint64_t answer = 0; answer < COUNT_OF(values); answer++) {
        const char *slip = value_quiz.slip(analysis, answer);
        values[answer] = has_bit(reached, (int)answer) ? digits(answer) : "";
        assert_int_equal(slip == NULL, answer == value);
        assert_has(slip != NULL ? slip : "smaller",
                   *values[answer] != '\0' ? "one of the moves leaves" : "smaller");
    }
    assert_has(value_quiz.working(analysis),
               phrase("worths of %s. ", joined(values, COUNT_OF(values), ", ", " and ")));
    assert_has(value_quiz.working(analysis), phrase("missing is %s.", digits(value)));
    check_reach(analysis, reached);
}

static void check_boards(const char *rules, size_t count, uint64_t largest) {
    uint64_t values[ORACLE_MOST] = {0};
    Rules parsed;
    assert_true(rule_text_parse(rules, &parsed, NULL));
    for (const size_t mark = phrase_mark(); oracle_next_board(values, count, largest);) {
        Position board;
        position_init(&board, &parsed, values, count);
        const Analysis analysis = analyse(&board);
        if (!position_is_over(&board)) {
            check_hints(&analysis, (Vocabulary)(values[count - 1] % 3));
            check_corrections(&analysis, (Vocabulary)(values[0] % 3));
        }
        if (!position_is_over(&board) && count == 1) {
            check_value_quiz(&analysis);
        }
        position_finish(&board);
        phrase_release(mark);
    }
}

TEST(no_explanation_of_a_take_set_is_false) {
    static const char *const sets[] = {
        "nim take 1 3 4",      "nim take 2 3",          "nim take 2 4 7",
        "nim take 5",          "nim take 1 2 3 4 5 9",  "nim misere take 1 3 4",
        "nim misere take 2 3", "nim misere take 2 4 7", "nim misere take 5"};
    for (size_t i = 0; i < COUNT_OF(sets); i++) {
        check_boards(sets[i], 1, 40);
        check_boards(sets[i], 3, reach_of(7, 11));
    }
}

TEST(no_explanation_of_kayles_is_false) {
    check_boards("kayles", 1, 20);
    check_boards("kayles", 3, reach_of(6, 9));
    check_boards("kayles", 5, 3);
}

TEST(no_explanation_of_stairs_is_false) {
    check_boards("stairs", 3, 9);
    check_boards("stairs", 4, reach_of(4, 7));
    check_boards("stairs", reach_of(6, 7), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_explanation_of_a_take_set_is_false),
        cmocka_unit_test(no_explanation_of_kayles_is_false),
        cmocka_unit_test(no_explanation_of_stairs_is_false),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
