/* Moves that split a pile, change two at once, or leave a place vacant. */
#include "games/moves.h"
#include "state/notation.h"
#include "support/check.h"

static Outcome never_over(const Position *position) {
    (void)position;
    return OUTCOME_OPEN;
}

static bool allows(const Position *position, Move move) {
    return move.detail + move.amount <= position->piles[move.place];
}

/* Takes from the middle of a pile, or all of it, or passes its end to the next. */
static Edit edit(const Position *position, Move move) {
    const uint64_t *pile = &position->piles[move.place];
    const uint64_t rest = *pile - move.detail - move.amount;
    if (move.amount == *pile) {
        return (Edit){1, {{move.place, .before = *pile}}};
    }
    if (rest > 0) {
        return (Edit){1, {{move.place, *pile, 2, {move.detail, rest}, move.detail}}};
    }
    Edit passing = {0};
    edit_set(&passing, position, move.place + 1, pile[1] + move.amount);
    edit_set(&passing, position, move.place, move.detail);
    return passing;
}

static const char *const typed[] = {"{place} {first} {amount}", NULL};

TEST(every_kind_of_edit_is_written_played_and_undone) {
    static const char *const moves[][2] = {
        {"2 3 2", "4 2 5 1"}, {"1 2 3", "1 5 5 1"}, {"2 1 5", "1 5 1"}, {"3 2 1", "1 1 3 1"}};
    const Game game = {
        .rules = &(GameRules){.outcome = never_over, .allows = allows, .edit = edit},
        .notation =
            &(Notation){MOVES_BY_FORMS, .typed = typed, .forms = {"{place} {first} {amount}"}},
    };
    Position start;
    History history;
    position_init(&start, &(Rules){.game = &game}, (uint64_t[]){4, 9, 1}, 3);
    history_init(&history, &start);
    for (size_t i = 0; i < COUNT_OF(moves); i++) {
        Move move;
        assert_true(notation_parse_move(&history.now, moves[i][0], &move, NULL));
        assert_string_equal(notation_move(&history.now, FORM_EXACT, move), moves[i][0]);
        assert_true(history_play(&history, move));
        assert_string_equal(notation_board(&history.now), moves[i][1]);
    }
    for (size_t played = COUNT_OF(moves); played-- > 0;) {
        history_seek(&history, played);
        assert_string_equal(notation_board(&history.now),
                            played > 0 ? moves[played - 1][1] : "4 9 1");
    }
    history_finish(&history);
    position_finish(&start);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_edit_is_written_played_and_undone)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
