/* Simulated matches between players who know the oracle's moves, and sometimes slip. */
#include "ai/analysis.h"
#include "ai/dealer.h"
#include "base/clock.h"
#include "support/boards.h"
#include "support/check.h"
#include "support/oracle.h"

enum { ROUNDS = 3, MATCHES = 2000, PERFECT_MATCHES = 200 };

/* A slip is a guess among all moves. Otherwise the player wins if possible, or else stays in. */
static Move choose(const Position *board, unsigned slip_percent, Random *random) {
    Move moves[ORACLE_MOST_MOVES];
    const bool slips = random_between(random, 0, 99) < slip_percent;
    const size_t count = oracle_moves(board, !slips && oracle_mover_wins(board), moves);
    const size_t first = (size_t)random_between(random, 0, count - 1);
    for (size_t i = 0; !slips && i < count; i++) {
        if (!oracle_move_is_fatal(board, moves[(first + i) % count])) {
            return moves[(first + i) % count];
        }
    }
    return moves[first];
}

/* Returns seat one's lead. */
static int play_match(const Game *game, uint64_t seed, unsigned slip_one, unsigned slip_two) {
    Random random = {~seed};
    Match match;
    dealer_begin(
        &(GameSettings){.rules = {.game = game}, .seating = {.seed = seed, .rounds = ROUNDS}}, NULL,
        &match);
    for (;;) {
        while (!match_is_over(&match)) {
            const unsigned slip = match_turn(&match) == SEAT_ONE ? slip_one : slip_two;
            assert_true(
                history_play(&match.history, choose(match_position(&match), slip, &random)));
        }
        assert_true(match.history.played > 1);
        if (!match_has_sequel(&match)) {
            break;
        }
        Match last = match;
        dealer_next_of_rounds(&match, &last);
        match_finish(&last);
    }
    assert_int_equal(match_score(&match, SEAT_ONE) + match_score(&match, SEAT_TWO), 2 * ROUNDS);
    const int lead = (int)match_score(&match, SEAT_ONE) - (int)match_score(&match, SEAT_TWO);
    match_finish(&match);
    return lead;
}

/* Seat one's share of the decided matches, in percent. */
static unsigned share(const Game *game, unsigned slip_one, unsigned slip_two) {
    unsigned won = 0;
    unsigned decided = 0;
    for (uint64_t seed = 0; seed < MATCHES; seed++) {
        const int lead = play_match(game, seed, slip_one, slip_two);
        won += lead > 0 ? 1 : 0;
        decided += lead != 0 ? 1 : 0;
    }
    const unsigned percent = decided > 0 ? (100 * won + decided / 2) / decided : 0;
    print_message("%s, guessing %u%% v %u%%: %u%% of %u decided\n", game->name, slip_one, slip_two,
                  percent, decided);
    return percent;
}

TEST(perfect_players_draw_equals_share_and_care_pays) {
    const Game *const games[] = {&chalkboard_game, &nim_game};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        for (uint64_t seed = 0; seed < PERFECT_MATCHES; seed++) {
            assert_int_equal(play_match(games[i], seed, 0, 0), 0);
        }
        assert_between(share(games[i], 30, 30), 45, 55);
        assert_between(share(games[i], 100, 100), 45, 55);
        assert_between(share(games[i], 10, 30), 65, 100);
        assert_between(share(games[i], 30, 10), 0, 35);
    }
    for (uint64_t seed = 0; seed < PERFECT_MATCHES / 10; seed++) {
        assert_int_equal(play_match(&take_set_game, seed, 0, 0), 0);
        assert_int_equal(play_match(&kayles_game, seed, 0, 0), 0);
        assert_int_equal(play_match(&stairs_game, seed, 0, 0), 0);
        assert_int_equal(play_match(&ends_game, seed, 0, 0), 0);
    }
}

/* Each game is given up at once: only the boards matter here. */
TEST(a_round_has_two_boards_of_one_size_and_rounds_grow) {
    for (size_t i = 0; i < 8 * registry_count; i++) {
        const Game *game = registry_games[i / 8];
        const Rules rules =
            game == &nim_game ? rules_of_nim(i % 2 == 1, i % 8 / 2) : (Rules){.game = game};
        Match match;
        dealer_begin(
            &(GameSettings){.rules = rules,
                            .seating = {.seed = i, .rounds = MOST_ROUNDS, .clock_seconds = 1}},
            NULL, &match);
        const size_t first_count = match.history.start.count;
        assert_between(position_largest(&match.history.start), 1,
                       max_u64(game->dealing->rounds[0].largest, 7) + dealer_least_pile(&rules));
        for (int played = 1; played < 24; played++) {
            Match last = match;
            last.used_ms[last.seating.first] = SECOND_MS;
            dealer_next_of_rounds(&match, &last);
            assert_int_not_equal(match.seating.first, last.seating.first);
            if (played % 2 == 1) {
                assert_int_equal(match.history.start.count, last.history.start.count);
                assert_int_not_equal(position_hash(&match.history.start),
                                     position_hash(&last.history.start));
                assert_int_equal(analyse(&match.history.start).won,
                                 analyse(&last.history.start).won);
            }
            match_finish(&last);
        }
        assert_true(match.history.start.count > first_count || first_count == game->most_piles ||
                    game->usual_piles > 0);
        match_finish(&match);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(perfect_players_draw_equals_share_and_care_pays),
        cmocka_unit_test(a_round_has_two_boards_of_one_size_and_rounds_grow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
