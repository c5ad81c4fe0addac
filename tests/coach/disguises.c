/* All that the coach can say of each small board of the games in disguise, against the oracle. */
#include "coach/critique.h"
#include "coach/hint.h"
#include "course/quiz.h"
#include "flow/unmasked.h"
#include "games/registry.h"
#include "support/boards.h"
#include "support/check.h"
#include "support/claims.h"
#include "support/oracle.h"

/* The pile must come to cancel all the others. */
static void check_carrying(const char *text, const Position *board, Move move) {
    const Edit edit = position_edit(board, move);
    Position parts;
    position_init(&parts, &board->rules, edit.after, edit.after_count);
    const uint64_t target = oracle_worth(board, move.place) ^ oracle_nim_sum(board);
    assert_has(text, phrase("%zu must play as %s.", move.place + 1, digits(target)));
    if (edit.after_count > edit.before_count) {
        assert_has(text, phrase("play as %s XOR %s = %s.", digits(oracle_worth(&parts, 0)),
                                digits(oracle_worth(&parts, 1)), digits(oracle_nim_sum(&parts))));
    } else if (edit.after_count == 1 && edit.after[0] > 0) {
        assert_has(text, phrase(" of %s plays as %s.", digits(edit.after[0]),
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
        if (count_in(texts[step - 1], " ") >= 40) {
            FAIL("more than 40 words: %s", texts[step - 1]);
        }
    }
    assert_true(position_allows(board, hint.move));
    assert_int_equal(oracle_move_wins(board, hint.move), oracle_mover_wins(board));
    assert_has(texts[0], oracle_mover_wins(board) ? "You can win." : "you lose.");
    assert_has(texts[2], say_order(board, hint.move));
    assert_int_equal(strstr(texts[2], "other winning") != NULL, oracle_count_wins(board) > 1);
    if (oracle_count_wins(board) > 2) {
        assert_has(texts[2], phrase("There are %s other", say_count(oracle_count_wins(board) - 1)));
    }
    if (strstr(texts[1], "Cut ") != NULL) {
        assert_has(texts[1], phrase(" %zu's Nim heap", hint.move.place + 1));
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
    for (size_t i = oracle_moves(board, false, moves); i-- > 0;) {
        check_picture(analysis, moves[i]);
        claims_check_move(critique_effect(board, moves[i], vocabulary), board, moves[i]);
        if (oracle_mover_wins(board) && !oracle_move_wins(board, moves[i])) {
            const char *text = critique_mistake(board, moves[i], vocabulary);
            const char *better = strstr(text, "The way to win");
            assert_non_null(better);
            claims_check_move(phrase_of(text, (size_t)(better - text)), board, moves[i]);
            claims_check_move(better, board, hint_move(analysis));
            claims_check_move(critique_try(board, moves[i], vocabulary), board, moves[i]);
        }
    }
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
                   *values[answer] != '\0' ? "a move reaches that" : "smaller");
    }
    assert_string_equal(
        value_quiz.working(analysis),
        phrase("From %s, the values in reach are %s. The least that is missing is %s.",
               digits(board->piles[0]), joined(values, COUNT_OF(values), ", ", " and "),
               digits(value)));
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
    static const char *const sets[] = {"nim take 1 3 4", "nim take 2 3", "nim take 2 4 7",
                                       "nim take 1",     "nim take 5",   "nim take 1 2 3 4 5 9"};
    for (size_t i = 0; i < COUNT_OF(sets); i++) {
        check_boards(sets[i], 1, 40);
        check_boards(sets[i], 3, 11);
    }
}

TEST(no_explanation_of_kayles_is_false) {
    check_boards("kayles", 1, 20);
    check_boards("kayles", 3, 9);
    check_boards("kayles", 5, 3);
}

TEST(no_explanation_of_stairs_is_false) {
    check_boards("stairs", 3, 9);
    check_boards("stairs", 4, 7);
    check_boards("stairs", 7, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_explanation_of_a_take_set_is_false),
        cmocka_unit_test(no_explanation_of_kayles_is_false),
        cmocka_unit_test(no_explanation_of_stairs_is_false),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
