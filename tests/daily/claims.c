/* What the notebook, the hints and the review say of a riddle, against an oracle. */
#include "ai/opponent.h"
#include "base/grammar.h"
#include "coach/critique.h"
#include "coach/hint.h"
#include "modes/daily/notebook.h"
#include "modes/daily/sphinx.h"
#include "support/check.h"
#include "support/rule_oracle.h"

enum { DAYS = 26 * WEEK_DAYS };

static uint32_t *values;

static Riddle open_riddle(Date date, RiddleKind kind) {
    const Riddle riddle = riddle_of(date, kind);
    const char *rule = rule_text_of(&riddle.rules) + strlen("nim, ");
    rule_oracle_use(*rule == 'r' ? rule + strlen("rule ") : rule);
    free(values);
    values = rule_oracle_values(NOTEBOOK_SIZES + 1);
    return riddle;
}

static uint32_t value_after(uint64_t size, Move move) {
    assert_true(
        rule_oracle_allows(size, move.amount, move.detail, size - move.amount - move.detail));
    return values[move.detail] ^ values[size - move.amount - move.detail];
}

static bool reaches(const Rules *rules, uint64_t size, uint32_t value) {
    Move moves[RULE_ORACLE_MOST_MOVES];
    bool found = false;
    for (size_t i = rule_oracle_moves(&POSITION_OF_ONE(*rules, &size), moves); i-- > 0;) {
        found = found || value_after(size, moves[i]) == value;
    }
    return found;
}

static void check_refutation(const Notebook *notebook, uint64_t size, char note) {
    const Proof proof = notebook_prove(notebook, size);
    const uint32_t noted = (uint32_t)(note - NOTE_LOST);
    if (values[size] == 0) {
        assert_has(proof.words,
                   phrase(move_exists(proof.move) ? "A heap of %s is lost,"
                                                  : "A heap of %s has no move, so it is lost.",
                          digits(size)));
        assert_true(!move_exists(proof.move) || value_after(size, proof.move) > 0);
    } else if (reaches(&notebook->riddle.rules, size, noted)) {
        assert_int_equal(value_after(size, proof.move), noted);
        assert_has(proof.words, noted == 0
                                    ? phrase("A heap of %s is won,", digits(size))
                                    : phrase("a heap of %s is not worth %u.", digits(size), noted));
    } else {
        assert_false(move_exists(proof.move));
        assert_has(
            proof.words,
            phrase("heap of %s beside one that really is worth %u. That one can reach worth %u,",
                   digits(size), noted, values[size]));
        assert_true(noted > values[size]);
    }
}

TEST(a_wrong_note_is_refuted_by_a_true_move) {
    for (Date date = 1; date <= DAYS; date++) {
        const Riddle riddle = open_riddle(date, (RiddleKind)(date % 2));
        Notebook notebook = notebook_of(&riddle, day_log_of(&(Progress){0}, date));
        for (uint64_t size = 1; size <= NOTEBOOK_SIZES; size++) {
            for (const char *note = "w0123456"; *note != '\0'; note++) {
                const bool is_wrong =
                    *note == NOTE_WON ? values[size] == 0 : (uint32_t)(*note - '0') != values[size];
                notebook.log.notes[size - 1] = *note;
                assert_int_equal(notebook_is_wrong(&notebook, size), is_wrong);
                assert_int_equal(strstr(notebook_say_note(&notebook, size), "✗") != NULL, is_wrong);
                if (is_wrong) {
                    check_refutation(&notebook, size, *note);
                }
            }
        }
    }
}

/* It starts from notes that are right, wrong or missing at random, as an earlier release may have
 * stored them. */
TEST(the_notebook_asks_from_the_smallest_size_and_rests_on_no_wrong_note) {
    Random random = {2};
    for (Date date = 1; date <= DAYS; date++) {
        const Riddle riddle = open_riddle(date, (RiddleKind)(date % RIDDLE_COUNT));
        Notebook notebook = notebook_of(&riddle, day_log_of(&(Progress){0}, date));
        for (size_t i = 0; i < NOTEBOOK_SIZES; i++) {
            notebook.log.notes[i] = "---ww012"[random_between(&random, 0, 7)];
        }
        for (uint64_t size, last = 0; (size = notebook_first_gap(&notebook)) > 0; last = size) {
            assert_between(size, last + 1,
                           max_u64(riddle.heaps[0], riddle.heaps[riddle.count - 1]));
            assert_lacks(notebook_say_moves(&notebook, size), "no note yet");
            notebook.log.notes[size - 1] = notebook_right_note(&notebook, size);
            assert_has(notebook_prove(&notebook, size).words,
                       values[size] == 0                    ? "is lost"
                       : notebook.likeness == ALIKE_BY_SIZE ? "is won,"
                                                            : phrase("is worth %u.", values[size]));
        }
    }
}

static bool says(const char *text, const char *claim) {
    return strstr(text, claim) != NULL;
}

static const char *list_of(const Position *board, bool by_worth) {
    const char *items[DAILY_MOST_HEAPS * NOTEBOOK_SIZES];
    for (size_t i = 0; i < board->count; i++) {
        items[i] = board->piles[i] == 0
                       ? ""
                       : digits(by_worth ? values[board->piles[i]] : board->piles[i]);
    }
    return list_with_and(items, board->count);
}

static uint32_t sum_of(const Position *board) {
    uint32_t sum = 0;
    for (size_t i = 0; i < board->count; i++) {
        sum ^= values[board->piles[i]];
    }
    return sum;
}

static void check_leaving(const Position *board, Move move) {
    const char *text = critique_effect(board, move, VOCABULARY_GROUPS);
    Position next;
    position_copy_after(&next, board, move);
    assert_int_equal(says(text, "is a won size") || says(text, "has no twin") ||
                         says(text, "so is won") || says(text, "do not cancel"),
                     sum_of(&next) > 0);
    assert_int_equal(says(text, "no move"), position_is_over(&next));
    assert_true(position_is_over(&next) ||
                says(text, phrase(" %s, ", list_of(&next, says(text, "worth")))));
    position_finish(&next);
}

static void check_second_hint(const char *text, const Position *board, Move best) {
    if (says(text, "These sizes are lost: ")) {
        for (const char *at = strpbrk(text, "0123456789"); at != NULL;
             at = strpbrk(at + strspn(at, "0123456789"), "0123456789")) {
            assert_int_equal(values[strtoul(at, NULL, 10)], 0);
        }
        return;
    }
    assert_has(text, phrase("the worths are: %s.", list_of(board, true)));
    assert_has(text, sum_of(board) == 0
                         ? "They cancel out already"
                         : phrase("heap %zu that leaves it worth %u.", best.place + 1,
                                  sum_of(board) ^ values[board->piles[best.place]]));
}

static void check_hints(const Match *match) {
    const Position *board = match_position(match);
    const Analysis analysis = analyse(board);
    Hint hint = hint_in_match(&analysis, VOCABULARY_BINARY, match);
    const char *steps[] = {hint_say(&hint, 1), hint_say(&hint, 2), NULL};
    steps[2] = hint_say(&hint, HINT_STEPS);
    assert_int_equal(says(steps[0], "You can win."), sum_of(board) > 0);
    check_second_hint(steps[1], board, hint.move);
    assert_true(sum_of(board) == 0 || value_after(board->piles[hint.move.place], hint.move) ==
                                          (sum_of(board) ^ values[board->piles[hint.move.place]]));
    const char *all = PARAGRAPH(steps[0], steps[1], steps[2]);
    assert_false(says(all, "trap") || says(all, "group") || says(all, "XOR") ||
                 says(all, "pretend") || says(all, "bundle"));
}

TEST(hints_and_reviews_say_what_is_true_in_the_notebooks_words) {
    Random random = {4};
    for (Date date = 1; date <= RIDDLE_COUNT * DAYS; date++) {
        const Riddle riddle = open_riddle(date, (RiddleKind)(date % RIDDLE_COUNT));
        Match match;
        sphinx_seat(&match, &riddle, riddle.heaps, riddle.count, "");
        for (size_t mark = phrase_mark(); !match_is_over(&match); phrase_release(mark)) {
            const Move move = opponent_guess(match_position(&match), &random);
            check_hints(&match);
            check_leaving(match_position(&match), move);
            assert_true(history_play(&match.history, move));
        }
        match_finish(&match);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wrong_note_is_refuted_by_a_true_move),
        cmocka_unit_test(the_notebook_asks_from_the_smallest_size_and_rests_on_no_wrong_note),
        cmocka_unit_test(hints_and_reviews_say_what_is_true_in_the_notebooks_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
