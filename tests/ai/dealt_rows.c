/* Whether the rows that Ends deals are worth playing. The players know only the oracle. */
#include "ai/dealer.h"
#include "support/check.h"
#include "support/oracle.h"

enum { SEEDS = 1000 };

typedef struct {
    Move safe[ORACLE_MOST_MOVES];
    size_t safe_count;
    size_t win_count;
} Options;

static Options options_on(const Position *board) {
    Move moves[ORACLE_MOST_MOVES];
    const size_t count = oracle_moves(board, false, moves);
    Options options = {.safe = {moves[0]}};
    for (size_t i = 0; i < count; i++) {
        if (!oracle_move_is_fatal(board, moves[i])) {
            options.safe[options.safe_count++] = moves[i];
            options.win_count += oracle_move_wins(board, moves[i]);
        }
    }
    return options;
}

/* A careful player takes any safe move. So does a planner, unless one wins. Adds to `choices` the
 * turns on which one safe move wins and another loses. */
static Seat play_out(Match *match, const bool plans[SEAT_COUNT], Random *random, size_t *choices) {
    for (history_seek(&match->history, 0); !match_is_over(match);) {
        const Position *board = match_position(match);
        Options options = options_on(board);
        *choices += options.win_count > 0 && options.win_count < options.safe_count;
        const size_t count = plans[match_turn(match)] && options.win_count > 0
                                 ? oracle_moves(board, true, options.safe)
                                 : options.safe_count;
        assert_true(history_play(&match->history,
                                 options.safe[random_between(random, 1, max_u64(count, 1)) - 1]));
    }
    return match_winner(match);
}

static void measure_size(BoardSize size, const char *name) {
    Random random = {4};
    size_t starter_wins = 0;
    size_t choices = 0;
    size_t planner_wins = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Match match;
        dealer_deal(&(GameSettings){{.game = &ends_game}, {.seed = seed}, size, false}, NULL,
                    &match);
        assert_int_equal(options_on(&match.history.start).safe_count, 4);
        starter_wins += oracle_mover_wins(&match.history.start);
        play_out(&match, (bool[]){true, true}, &random, &choices);
        planner_wins += play_out(&match, (bool[]){true, false}, &random, &(size_t){0}) == SEAT_ONE;
        planner_wins += play_out(&match, (bool[]){false, true}, &random, &(size_t){0}) == SEAT_TWO;
        match_finish(&match);
    }
    print_message("%s: the starter can win %.1f%%, %.2f choices a game, a planner wins %.1f%%\n",
                  name, 100.0 * (double)starter_wins / (double)SEEDS,
                  (double)choices / (double)SEEDS, 50.0 * (double)planner_wins / (double)SEEDS);
    assert_between(starter_wins, SEEDS * 40 / 100, SEEDS * 60 / 100);
    assert_true(choices >= (size_t)2 * SEEDS);
    assert_between(planner_wins, 2 * SEEDS * 80 / 100, 2 * SEEDS);
}

TEST(dealt_rows_are_worth_playing) {
    measure_size(SIZE_SMALL, "small");
    measure_size(SIZE_MEDIUM, "medium");
    measure_size(SIZE_LARGE, "large");
}

TEST(a_person_can_beat_the_computer_and_no_round_begins_with_a_fatal_move) {
    for (uint64_t seed = 0; seed < 100; seed++) {
        const Rules rules = {.game = &ends_game};
        const Seating seating = {.opponent = LEVEL_PERFECT,
                                 .first = (Seat)(seed % 2),
                                 .seed = seed,
                                 .rounds = PLANNED_ROUNDS,
                                 .clock_seconds = 1};
        Match match;
        dealer_deal(&(GameSettings){.rules = rules, .seating = seating}, NULL, &match);
        assert_int_equal(oracle_mover_wins(&match.history.start), seating.first == SEAT_ONE);
        match_finish(&match);
        dealer_begin(&(GameSettings){.rules = rules, .seating = seating}, NULL, &match);
        for (int game = 1; game < 2 * PLANNED_ROUNDS; game++) {
            Match last = match;
            assert_int_equal(options_on(&last.history.start).safe_count, 4);
            dealer_next_of_rounds(&match, &last);
            match_finish(&last);
        }
        match_finish(&match);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dealt_rows_are_worth_playing),
        cmocka_unit_test(a_person_can_beat_the_computer_and_no_round_begins_with_a_fatal_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
