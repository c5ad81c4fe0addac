/* Matches, their records and their reviews, on seeded random games. */
#include "state/match.h"

#include "ai/dealer.h"
#include "coach/review.h"
#include "store/record.h"
#include "support/boards.h"
#include "support/check.h"
#include "support/oracle.h"

static Match random_game(uint64_t seed) {
    Random random = {seed};
    const Rules nim = rules_of_nim(seed % 2 == 1, seed / 2 % 4);
    const Rules rules = seed % 5 == 0 ? (Rules){.game = &chalkboard_game} : nim;
    Match match;
    dealer_deal(
        &(GameSettings){.rules = rules, .seating = {.first = (Seat)(seed / 8 % 2), .seed = seed}},
        NULL, &match);
    while (!match_is_over(&match)) {
        Move moves[ORACLE_MOST_MOVES];
        const size_t count = oracle_moves(match_position(&match), false, moves);
        history_play(&match.history, moves[random_between(&random, 1, count) - 1]);
    }
    return match;
}

TEST(review_marks_what_the_oracle_marks) {
    size_t mistakes = 0;
    for (uint64_t seed = 0; seed < 500; seed++) {
        Match match = random_game(seed);
        Review review;
        review_init(&review, &match);
        assert_int_equal(review.holders[review.moves], match_winner(&match));
        for (size_t played = 0; played < review.moves; played++) {
            history_seek(&match.history, played);
            const Position *before = match_position(&match);
            const bool expected = oracle_mover_wins(before) &&
                                  !oracle_move_wins(before, match.history.turns[played].move);
            assert_int_equal(review_is_mistake(&review, played), expected);
            mistakes += expected ? 1 : 0;
        }
        review_finish(&review);
        match_finish(&match);
    }
    assert_between(mistakes, 500, 5000);
}

static Match parse(const char *text) {
    Match match;
    Error error = NULL;
    if (!record_parse(&match, (Bytes){text, strlen(text)}, &error)) {
        FAIL("%s", error);
    }
    return match;
}

TEST(a_record_keeps_the_whole_game) {
    static const char *const names[] = {"Zoë #1", "\"%s\" \\", "\"", "a: b", "राधा"};
    for (uint64_t seed = 0; seed < 200; seed++) {
        Match match = random_game(seed);
        Text text = {0};
        assert_true(
            seating_set_name(&match.seating, SEAT_TWO, names[seed % COUNT_OF(names)], NULL));
        history_seek(&match.history, (size_t)seed % (match.history.length + 1));
        match.hints = seed;
        record_add(&text, &match);
        Match loaded = parse(text.data);
        assert_string_equal(seating_name(&loaded.seating, SEAT_TWO), names[seed % COUNT_OF(names)]);
        assert_int_equal(loaded.hints, seed);
        assert_int_equal(loaded.seating.seed, seed);
        assert_int_equal(match_turn(&loaded), match_turn(&match));
        assert_int_equal(position_hash(match_position(&loaded)),
                         position_hash(match_position(&match)));
        assert_int_equal(loaded.history.length, match.history.length);
        assert_memory_equal(loaded.history.turns, match.history.turns,
                            match.history.length * sizeof(Turn));
        text_finish(&text);
        match_finish(&loaded);
        match_finish(&match);
    }
}

TEST(a_record_may_be_written_by_hand) {
    Match match =
        parse("# class 7\r\n NIMSUM  Record 1\r\n\r\nRules : Nim Misère  MAX-TAKE 3 # hard\r"
              "START: 3, 4, 5\nMoves:\n\tTake 2 From Heap 1\n2,1\n");
    assert_string_equal(rule_text_of(match_rules(&match)), "nim, misere, max-take 3");
    assert_int_equal(match.seating.opponent, LEVEL_PERFECT);
    assert_memory_equal(match.history.now.piles, ((uint64_t[]){1, 3, 5}), 3 * sizeof(uint64_t));
    match_finish(&match);
}

#define HEAD "nimsum record 1\nrules: nim\nstart: 3 4\n"

TEST(a_damaged_record_names_its_line_and_cause) {
    static const char *const cases[][2] = {
        {"", "line 1: expected 'nimsum record 3' but found nothing"},
        {"\nnimsum record 4\n", "line 2: format version 4 is newer"},
        {"nimsum record 1\nstart: 3\nmoves:\n", "line 3: 'rules:' is missing"},
        {"nimsum record 1\nrules: chalkboard, misere\n",
         "line 2: 'chalkboard, misere' is not a set"},
        {"nimsum record 1\nrules: nim\nstart: 0 0\nmoves:", "line 4: there are no stones"},
        {HEAD, "line 3: the record ends before"},
        {HEAD "start: 1\n", "line 4: 'start:' is given twice"},
        {HEAD "colour: red\n", "line 4: 'colour' is not known"},
        {HEAD "seat 1: \033[2J\n", "line 4: 'seat 1: \\x1B[2J' holds a control"},
        {HEAD "seat 1: computer\nmoves:\n", "line 5: both players are called"},
        {HEAD "undone:\n", "line 4: 'undone:' must come after"},
        {HEAD "moves:\nseed: 3\n", "line 5: 'seed:' must come before"},
        {HEAD "moves:\n1 4\n", "line 5: '1 4' cannot be played. Heap 1 has only 3 stones."},
        {HEAD "moves:\n1 3\n2 4\n1 1\n", "line 7: '1 1' cannot be played. The game is over."},
        {HEAD "moves:\ntake 2 from he", "line 5: 'take 2 from he' is not a move"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Match match;
        Error error = NULL;
        assert_false(record_parse(&match, (Bytes){cases[i][0], strlen(cases[i][0])}, &error));
        assert_has(error, cases[i][1]);
    }
}

TEST(undo_returns_to_the_persons_turn_and_takes_back_the_point) {
    Position start = board_from("nim", "2 2");
    Match match = match_on(&start, LEVEL_PERFECT);
    match.seating.first = SEAT_TWO;
    history_play(&match.history, (Move){.place = 0, .amount = 1});
    assert_false(match_undo(&match));
    history_play(&match.history, (Move){.place = 0, .amount = 1});
    history_play(&match.history, (Move){.place = 1, .amount = 2});
    assert_int_equal(match_score(&match, SEAT_TWO), 1);
    assert_true(match_undo(&match));
    assert_int_equal(match.history.played, 1);
    assert_int_equal(match_score(&match, SEAT_TWO), 0);
    assert_true(match_redo(&match));
    assert_int_equal(match.history.played, 3);
    assert_false(match_redo(&match));
    match_finish(&match);
    position_finish(&start);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(review_marks_what_the_oracle_marks),
        cmocka_unit_test(a_record_keeps_the_whole_game),
        cmocka_unit_test(a_record_may_be_written_by_hand),
        cmocka_unit_test(a_damaged_record_names_its_line_and_cause),
        cmocka_unit_test(undo_returns_to_the_persons_turn_and_takes_back_the_point),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
