/* The computer's levels, its play when lost, and generated boards. */
#include "ai/dealer.h"
#include "games/registry.h"
#include "support/boards.h"
#include "support/check.h"
#include "support/oracle.h"

enum { LADDER_GAMES = 1000 };

/* Here the human is one who plays any legal move. */
static Move choose(const Position *position, Level level, Random *random) {
    if (level != LEVEL_HUMAN) {
        return opponent_move(position, level, random_next(random));
    }
    Move moves[ORACLE_MOST_MOVES];
    return moves[random_between(random, 1, oracle_moves(position, false, moves)) - 1];
}

static int percent_won(Rules rules, Level upper) {
    Random random = {7};
    int wins = 0;
    for (uint64_t game = 0; game < LADDER_GAMES; game++) {
        Match match;
        dealer_deal(
            &(GameSettings){.rules = rules, .seating = {.first = (Seat)(game % 2), .seed = game}},
            NULL, &match);
        while (!match_is_over(&match)) {
            const Level level = match_turn(&match) == SEAT_ONE ? upper : (Level)(upper - 1);
            assert_true(
                history_play(&match.history, choose(match_position(&match), level, &random)));
        }
        wins += match_winner(&match) == SEAT_ONE ? 1 : 0;
        match_finish(&match);
    }
    return 100 * wins / LADDER_GAMES;
}

TEST(each_level_beats_the_one_below) {
    static const char *const sets[] = {"nim",
                                       "nim, misere",
                                       "nim, max-take 3",
                                       "nim, misere, max-take 3",
                                       "nim, take 1 3 4",
                                       "nim, misere, take 2 3",
                                       "kayles",
                                       "stairs",
                                       "coins",
                                       "turtles",
                                       "wythoff",
                                       "fibonacci",
                                       "chalkboard, ends"};
    int least = 100;
    for (size_t i = 0; i < COUNT_OF(sets); i++) {
        for (Level level = LEVEL_EASY; level <= LEVEL_PERFECT; level++) {
            Rules rules;
            assert_true(rule_text_parse(sets[i], &rules, NULL));
            const int percent = percent_won(rules, level);
            print_message("%s: %s wins %d%%\n", sets[i], level_names[level], percent);
            least = min_int(least, percent);
        }
    }
    assert_between(least, 65, 100);
}

static int count_wins_found(const char *rules, const char *numbers, Level level) {
    Position position = board_from(rules, numbers);
    int found = 0;
    for (uint64_t seed = 0; seed < 100; seed++) {
        found += oracle_move_wins(&position, opponent_move(&position, level, seed)) ? 1 : 0;
    }
    position_finish(&position);
    return found;
}

TEST(levels_know_what_they_should_and_no_more) {
    assert_int_equal(count_wins_found("nim", "9", LEVEL_EASY), 100);
    assert_int_equal(count_wins_found("nim", "1 9", LEVEL_EASY), 100);
    assert_between(count_wins_found("nim", "6 9", LEVEL_EASY), 0, 50);
    assert_int_equal(count_wins_found("nim", "6 9", LEVEL_MEDIUM), 100);
    assert_int_equal(count_wins_found("nim", "1 2 9", LEVEL_MEDIUM), 100);
    assert_between(count_wins_found("nim", "5 9 14", LEVEL_MEDIUM), 0, 50);
    assert_between(count_wins_found("chalkboard", "6 6 1 2 8 13", LEVEL_EASY), 1, 99);
    assert_between(count_wins_found("chalkboard", "6 6 1 2 8 13", LEVEL_MEDIUM), 1, 99);
    assert_int_equal(count_wins_found("chalkboard", "6 6 1 2 8 13", LEVEL_PERFECT), 100);
}

static size_t copies_of(const Position *position, uint64_t value) {
    size_t copies = 0;
    for (size_t i = 0; i < position->count; i++) {
        copies += value > 0 && position->piles[i] == value ? 1 : 0;
    }
    return copies;
}

static bool is_all_pairs(const Position *position, Move move) {
    Position after;
    position_copy_after(&after, position, move);
    bool paired = true;
    for (size_t i = 0; i < after.count; i++) {
        paired = paired && copies_of(&after, after.piles[i]) % 2 == 0;
    }
    position_finish(&after);
    return paired;
}

/* Whether a winning reply can leave nothing but pairs, whether the move makes a pair itself, and
 * the number of winning replies, as one figure in that order of weight. */
static size_t ease_of(const Position *position, Move move) {
    Position after;
    position_copy_after(&after, position, move);
    Move replies[ORACLE_MOST_MOVES];
    const size_t count = oracle_moves(&after, true, replies);
    bool copying = false;
    for (size_t i = 0; i < count; i++) {
        copying = copying || is_all_pairs(&after, replies[i]);
    }
    const bool pairs = copies_of(&after, after.piles[move.place]) > 1;
    position_finish(&after);
    return (copying ? 100U : 0U) + (pairs ? 10U : 0U) + count;
}

TEST(when_lost_it_sets_the_hardest_problem) {
    uint64_t values[4] = {0};
    while (oracle_next_board(values, COUNT_OF(values), 12)) {
        Position position;
        position_init(&position, &(Rules){.game = &nim_game}, values, COUNT_OF(values));
        Move moves[ORACLE_MOST_MOVES];
        const size_t count =
            oracle_mover_wins(&position) ? 0 : oracle_moves(&position, false, moves);
        const size_t chosen = ease_of(&position, opponent_move(&position, LEVEL_PERFECT, 0));
        for (size_t i = 0; i < count; i++) {
            assert_true(chosen <= ease_of(&position, moves[i]));
        }
        position_finish(&position);
    }
}

/* The lesson on take limits says that it does. */
TEST(under_a_limit_it_completes_the_round) {
    Position board = board_from("nim, max-take 3", "4 7");
    assert_true(
        move_equals(opponent_move(&board, LEVEL_PERFECT, 0), (Move){.place = 1, .amount = 3}));
    position_finish(&board);
}

TEST(it_never_drags_a_lost_game_out) {
    Position board = board_from("nim", "1000000000 999999999");
    int moves = 0;
    for (; !position_is_over(&board); moves++) {
        const size_t larger = board.piles[0] > board.piles[1] ? 0 : 1;
        const Move equalise = {.place = larger,
                               .amount = board.piles[larger] - board.piles[1 - larger]};
        position_play(&board, moves % 2 == 0 ? equalise : opponent_move(&board, LEVEL_PERFECT, 0));
    }
    assert_int_equal(moves % 2, 1);
    assert_between(moves, 1, 100);
    position_finish(&board);
}

static void check_generated_nim(const Position *start) {
    Move moves[ORACLE_MOST_MOVES];
    const size_t count = oracle_moves(start, true, moves);
    for (size_t i = 0; i < count; i++) {
        assert_false(is_all_pairs(start, moves[i]));
    }
}

TEST(generated_nim_is_winnable_for_the_person_but_not_at_a_glance) {
    for (uint64_t seed = 0; seed < 400; seed++) {
        const Rules rules = rules_of_nim(seed % 4 >= 2, seed / 4 % 6);
        const Seating seating = {
            .opponent = LEVEL_PERFECT, .first = (Seat)(seed % 2), .seed = seed};
        Match match;
        dealer_deal(&(GameSettings){.rules = rules, .seating = seating}, NULL, &match);
        assert_int_equal(oracle_mover_wins(&match.history.start), seating.first == SEAT_ONE);
        check_generated_nim(&match.history.start);
        match_finish(&match);
    }
}

TEST(generated_chalkboards_are_open_and_rich_in_fatal_numbers) {
    for (uint64_t seed = 0; seed < 300; seed++) {
        const Seating seating = {.seed = seed};
        Match match;
        dealer_deal(&(GameSettings){.rules = {.game = &chalkboard_game},
                                    .seating = seating,
                                    .size = (BoardSize)(seed % SIZE_COUNT)},
                    NULL, &match);
        const Position *start = &match.history.start;
        uint64_t sum = 0;
        for (size_t i = 0; i < start->count; i++) {
            sum ^= start->piles[i];
        }
        assert_between(copies_of(start, sum), 2, start->count - 1);
        match_finish(&match);
    }
}

/* The first outputs for seed 0, as SplitMix64's reference implementation gives them. */
TEST(the_generator_is_the_same_everywhere) {
    Random random = {0};
    assert_int_equal(random_next(&random), UINT64_C(0xE220A8397B1DCDAF));
    assert_int_equal(random_next(&random), UINT64_C(0x6E789E6AA1B965F4));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_level_beats_the_one_below),
        cmocka_unit_test(levels_know_what_they_should_and_no_more),
        cmocka_unit_test(when_lost_it_sets_the_hardest_problem),
        cmocka_unit_test(under_a_limit_it_completes_the_round),
        cmocka_unit_test(it_never_drags_a_lost_game_out),
        cmocka_unit_test(generated_nim_is_winnable_for_the_person_but_not_at_a_glance),
        cmocka_unit_test(generated_chalkboards_are_open_and_rich_in_fatal_numbers),
        cmocka_unit_test(the_generator_is_the_same_everywhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
