/* Every board that a rival offers, held against plain search. */
#include "base/random.h"
#include "characters/rival_moves.h"
#include "modes/rivals/challenge.h"
#include "modes/rivals/finale.h"
#include "state/notation.h"
#include "support/check.h"
#include "support/oracle.h"
#include "support/rival_games.h"
#include "support/swindle.h"

enum { SEEDS = 8 };

TEST(a_challenge_or_a_hard_board_can_always_be_won) {
    static const RivalText kinds[] = {RIVAL_GAME_ONE, RIVAL_GAME_TWO, RIVAL_GAME_THREE, RIVAL_HARD};
    for (size_t i = 0; i < rival_count(); i++) {
        const Rival *rival = rival_at(i);
        for (size_t kind = 0; kind < COUNT_OF(kinds); kind++) {
            const StringSet *boards = &rival->texts[kinds[kind]];
            assert_true(boards->count > 0 || (kinds[kind] == RIVAL_HARD && rival_has_flaw(rival)));
            size_t won = 0;
            for (size_t at = 0; at < boards->count; at++) {
                Match match = rival_game(rival, &challenge_contest, boards->items[at].data, 0);
                assert_false(match_is_over(&match));
                won += oracle_mover_wins(match_position(&match)) ? 1 : 0;
                match_finish(&match);
            }
            /* Where the player chooses who starts, neither choice is the better guess. */
            assert_int_equal(won, rival->is_master && kinds[kind] != RIVAL_HARD ? boards->count / 2
                                                                                : boards->count);
        }
    }
}

/* As by a player who only ever presses Enter. */
static bool is_won_without_thought(Match *match) {
    for (size_t place = 0; !match_is_over(match);) {
        const Move move = match_turn(match) == SEAT_ONE
                              ? position_nearest(match_position(match), place, 1)
                              : rival_reply(match);
        assert_true(history_play(&match->history, move));
        place = move.place;
    }
    return match_winner(match) == SEAT_ONE;
}

TEST(a_swindle_is_lost_to_perfect_play_and_forced_against_the_rival) {
    size_t count = 0;
    for (size_t i = 0; i < rival_count(); i++) {
        const Rival *rival = rival_at(i);
        const StringSet *boards = &rival->texts[RIVAL_SWINDLE];
        for (size_t at = 0; at < boards->count * SEEDS; at++, count++) {
            const char *board = boards->items[at / SEEDS].data;
            Match match = rival_game(rival, &swindle_contest, board, at % SEEDS);
            if (oracle_mover_wins(match_position(&match)) ||
                !swindle_is_forced(rival, match_position(&match)) ||
                is_won_without_thought(&match)) {
                FAIL("%s is no swindle of %s", board, rival->character.within);
            }
            match_finish(&match);
        }
    }
    assert_true(count >= (rival_count() - 1) * SEEDS);
}

/* The search must be able to say no. */
TEST(a_rival_with_no_flaw_cannot_be_swindled) {
    Match match = rival_game(rival_find("owl", NULL), &swindle_contest, "1 4 5", 0);
    assert_false(swindle_is_forced(rival_of(&match.seating), match_position(&match)));
    match_finish(&match);
}

static void deal_any(Position *board, const Rules *rules, Random *random) {
    static const uint64_t largests[] = {3, 9, 300, PLAY_MAX_VALUE};
    NumberList piles = {0};
    do {
        const size_t count = random_between(random, 0, 9) == 0
                                 ? PLAY_MAX_COUNT
                                 : (size_t)random_between(random, 1, 6);
        const uint64_t largest = largests[random_between(random, 0, COUNT_OF(largests) - 1)];
        for (piles.count = 0; piles.count < count;) {
            list_push(&piles, random_between(random, 0, largest));
        }
    } while (!rules_settle_board(rules, &piles, NULL));
    position_init(board, rules, piles.values, piles.count);
    list_finish(&piles);
}

TEST(on_any_board_of_its_rules_a_rival_has_one_legal_move_for_a_seed) {
    Random random = {1};
    for (size_t i = 0; i < 150 * rival_count(); i++) {
        const Rival *rival = rival_at(i % rival_count());
        Position board;
        deal_any(&board, &rival->rules, &random);
        if (!position_is_over(&board)) {
            const Move move = rival_choose(rival, &board, i).move;
            assert_true(position_allows(&board, move));
            rival_choose(rival, &board, i + 1);
            assert_true(move_equals(move, rival_choose(rival, &board, i).move));
        }
        position_finish(&board);
    }
}

/* One board for each thing that its `flaw:` says. */
TEST(a_rival_does_what_is_said_of_it) {
    static const char *const cases[][3] = {
        {"hare", "9", "6"},
        {"hare", "7", "4"},
        {"tortoise", "15", "14"},
        {"tortoise", "11", "8"},
        {"parrot", "3 7", "3 3"},
        {"parrot", "1 4 6", "1 4 4"},
        {"magpie", "1 2 5 5", "1 2 2 5"},
        {"magpie", "2 6", "2 2"},
        {"fox", "3 3 4", "3 3 0"},
        {"fox", "1 2 5", "1 2 3"},
        {"fox", "1 3 5", "1 3 4"},
        {"beaver", "1 2 7", "1 2 3"},
        {"beaver", "2 6 7", "2 6 4"},
        {"beaver", "3 5 7", "3 5 2"},
        {"badger", "3 5 14", "3 5 6"},
        {"badger", "3 8 10", "3 8 9"},
        {"badger", "4 9 13", "4 9 7"},
        {"owl", "3 8 10", "2 8 10"},
        {"bat", "1 4 6", "1 4 0"},
        {"squirrel", "7 13", "7 10"},
        {"cat", "1 2 4 7 5 6 3 6", "1 2 4 5 6 3 6"},
        {"crab", "1 2 1 3", "1 2 4 0"},
        {"mole", "2 7", "2 3 3"},
        {"frog", "2 5 8 9", "2 3 8 9"},
        {"frog", "2 5 7 12", "2 5 7 8"},
        {"chameleon", "2 5 9", "2 5 7"},
        {"chameleon", "1 3 8 12", "1 3"},
        {"bee", "9 5", "3 5"},
        {"bee", "9 4", "8 3"},
        {"snail", "15", "13 4"},
        {"snail", "20", "19 2"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Match match = rival_game(rival_find(cases[i][0], NULL), NULL, cases[i][1], 0);
        assert_true(history_play(&match.history, rival_reply(&match)));
        assert_string_equal(notation_board(match_position(&match)), cases[i][2]);
        match_finish(&match);
    }
}

TEST(a_keepsake_is_a_trap_that_its_rivals_idea_sees) {
    for (size_t i = 0; i < finale_master()->index; i++) {
        const Rival *rival = rival_at(i);
        Match match = rival_game(rival, NULL, rival_text(rival, RIVAL_KEEPSAKE), 0);
        const Analysis analysis = analyse(match_position(&match));
        assert_false(oracle_mover_wins(analysis.board));
        assert_true(idea_sees_trap(rival->beaten_by, &analysis));
        match_finish(&match);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_challenge_or_a_hard_board_can_always_be_won),
        cmocka_unit_test(a_swindle_is_lost_to_perfect_play_and_forced_against_the_rival),
        cmocka_unit_test(a_rival_with_no_flaw_cannot_be_swindled),
        cmocka_unit_test(on_any_board_of_its_rules_a_rival_has_one_legal_move_for_a_seed),
        cmocka_unit_test(a_rival_does_what_is_said_of_it),
        cmocka_unit_test(a_keepsake_is_a_trap_that_its_rivals_idea_sees),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
