#include "support/rival_games.h"

#include "characters/rival_moves.h"
#include "modes/rivals/challenge.h"
#include "state/notation.h"
#include "support/check.h"
#include "support/oracle.h"

Match rival_game(const Rival *rival, const Contest *contest, const char *board, uint64_t seed) {
    Seating seating = {.contest = contest, .seed = seed};
    rival_seat(&seating, rival);
    NumberList piles = {0};
    assert_true(notation_parse_board(&piles, board, NULL) &&
                rules_settle_board(&rival->rules, &piles, NULL));
    Position start;
    position_init(&start, &rival->rules, piles.values, piles.count);
    Match match;
    match_init(&match, &seating, &start);
    position_finish(&start);
    list_finish(&piles);
    return match;
}

Match rival_dealt_game(const Rival *rival, const Contest *contest, uint64_t game, uint64_t seed) {
    Seating seating = {.contest = contest, .seed = seed};
    rival_seat(&seating, rival);
    Match match;
    challenge_begin(&match, &seating);
    while (match.earlier_games < game) {
        Match last = match;
        challenge_next(&match, &last);
        match_finish(&last);
    }
    if (rival->is_master && !oracle_mover_wins(match_position(&match))) {
        match.seating.first = SEAT_TWO;
        assert_true(history_play(&match.history, rival_reply(&match)));
    }
    return match;
}
