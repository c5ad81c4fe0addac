#include "ai/rounds.h"

#include "ai/dealer.h"

/* After this many draws the round's two boards may be alike: its shape holds no other. */
enum { FRESH_DRAWS = 50 };

static void deal(Match *match, const Rules *rules, const Seating *seating, uint64_t game,
                 const Position *last) {
    const Strategy *strategy = rules->game->strategy;
    const RoundPlan plan = strategy->plan_round(game / 2);
    Random random = {seating->seed};
    Position start;
    for (size_t draws = 1;; draws++) {
        dealer_generate_where(&start, rules, plan.shape, plan.starter_wins, strategy->is_good_round,
                              &random);
        if (last == NULL || position_fingerprint(&start) != position_fingerprint(last) ||
            draws == FRESH_DRAWS) {
            break;
        }
        position_finish(&start);
    }
    match_init(match, seating, &start);
    position_finish(&start);
}

void rounds_deal_first(Match *match, const Rules *rules, const Seating *seating) {
    deal(match, rules, seating, 0, NULL);
}

/* Both boards of a round favour the same side of the turn, so swapping the starter is fair. */
void rounds_deal_next(Match *next, const Match *last) {
    Seating seating = last->seating;
    seating.first = seat_other(seating.first);
    seating.seed = random_mix(seating.seed, last->earlier_games) % SEED_RANGE;
    if (last->keeps_board) {
        match_init(next, &seating, &last->history.start);
    } else {
        deal(next, match_rules(last), &seating, last->earlier_games + 1, &last->history.start);
    }
    next->keeps_board = last->keeps_board;
    next->earlier_games = last->earlier_games + 1;
    for (Seat seat = SEAT_ONE; seat <= SEAT_TWO; seat++) {
        next->earlier_wins[seat] = match_score(last, seat);
        next->hints_by[seat] = last->hints_by[seat];
    }
}
