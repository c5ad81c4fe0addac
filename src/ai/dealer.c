#include "ai/dealer.h"

#include "base/memory.h"

/* A shape may hold no good start, or no board with the verdict, so each is given up in turn. */
enum { FUSSY_DRAWS = 4000, VERDICT_DRAWS = 200000 };
enum { LIKE_DRAWS = 200, LEAST_SPREAD = 3, UNUSUAL_PILE = 256 };

GameSettings dealer_usual_settings(const Game *game) {
    return (GameSettings){.rules = (Rules){.game = game},
                          .seating = {.opponent = game->usual_opponent}};
}

bool dealer_admits(const Rules *rules, Error *error) {
    const Dealing *dealing = rules->game->dealing;
    return dealing->can_deal == NULL || dealing->can_deal(rules, error);
}

uint64_t dealer_least_pile(const Rules *rules) {
    uint64_t pile = 1;
    const Position board = POSITION_OF_ONE(*rules, &pile);
    const bool is_a_board =
        rules->game->rules->check_board == NULL; /* else one pile may be no board */
    while (is_a_board && pile < UNUSUAL_PILE && position_is_over(&board)) {
        pile++;
    }
    return pile;
}

static RoundPlan plan_round(const Game *game, uint64_t round) {
    const Dealing *dealing = game->dealing;
    size_t planned = (size_t)min_u64(round, PLANNED_ROUNDS - 1);
    while (planned > 0 && dealing->rounds[planned].most == 0) {
        planned--;
    }
    return dealing->plan_round != NULL ? dealing->plan_round(round)
                                       : (RoundPlan){dealing->rounds[planned], round % 2 == 0};
}

static void draw_piles(NumberList *piles, const Rules *rules, BoardShape shape, Random *random) {
    const Game *game = rules->game;
    const size_t limit = game->usual_piles > 0 ? game->usual_piles : game->most_piles;
    const size_t most = limit > 0 ? min_size(limit, shape.most) : shape.most;
    const uint64_t largest =
        game->largest_pile > 0 ? min_u64(game->largest_pile, shape.largest) : shape.largest;
    const size_t count = (size_t)random_between(random, min_size(shape.fewest, most), most);
    for (piles->count = 0; piles->count < count;) {
        list_push(piles, game->dealing->deal_pile != NULL
                             ? game->dealing->deal_pile(rules, piles->count, largest, random)
                             : random_between(random, 1, largest));
    }
}

void dealer_draw(Position *position, const Rules *rules, BoardShape shape, Random *random) {
    NumberList piles = {0};
    size_t draws = 0;
    do {
        if (draws++ == VERDICT_DRAWS) {
            memory_give_up(
                "this game deals no board that it accepts, and needs a Dealing of its own");
        }
        draw_piles(&piles, rules, shape, random);
    } while (!rules_settle_board(rules, &piles, NULL));
    position_init(position, rules, piles.values, piles.count);
    list_finish(&piles);
}

void dealer_generate(Position *position, const Rules *rules, BoardShape shape, bool mover_wins,
                     Random *random) {
    dealer_generate_where(position, rules, shape, mover_wins, rules->game->dealing->is_good_start,
                          random);
}

size_t dealer_generate_where(Position *position, const Rules *rules, BoardShape shape,
                             bool mover_wins, bool (*is_good)(const Analysis *), Random *random) {
    for (size_t draws = 0;; draws++) {
        dealer_draw(position, rules, shape, random);
        const Analysis analysis = analyse(position);
        if (!position_is_over(position) && (analysis.won == mover_wins || draws >= VERDICT_DRAWS) &&
            (draws >= FUSSY_DRAWS || is_good == NULL || is_good(&analysis))) {
            return draws + 1;
        }
        position_finish(position);
    }
}

/* A person who faces the computer can always win. One who chooses who starts has to look. */
static bool starter_should_win(const GameSettings *settings, Random *random) {
    const bool hot_seat = settings->seating.opponent == LEVEL_HUMAN;
    if (settings->choose_starter ||
        (hot_seat && settings->rules.game->dealing->favours_either_starter)) {
        return random_between(random, 0, 1) == 1;
    }
    return hot_seat || settings->seating.first == SEAT_ONE;
}

void dealer_deal(const GameSettings *settings, const NumberList *board, Match *match) {
    const Rules *rules = &settings->rules;
    if (board != NULL && board->count > 0) {
        match_init_on(match, &settings->seating, rules, board->values, board->count);
        return;
    }
    Random random = {settings->seating.seed};
    const bool starter_wins = starter_should_win(settings, &random);
    Position start;
    dealer_generate(&start, rules, rules->game->dealing->shapes[settings->size], starter_wins,
                    &random);
    match_init(match, &settings->seating, &start);
    position_finish(&start);
}

/* Where those sizes make no board, it is the same one again. */
static void draw_like(Position *position, const Position *like, Random *random) {
    const size_t usual = like->rules.game->usual_piles;
    NumberList piles = {0};
    for (size_t i = 0; i < (usual > 0 ? usual : like->count); i++) {
        const uint64_t pile = like->piles[i];
        const uint64_t spread = max_u64(pile / 3, LEAST_SPREAD);
        const uint64_t near = random_between(random, pile > spread ? pile - spread : 1,
                                             min_u64(pile + spread, PLAY_MAX_VALUE));
        list_push(&piles, analysis_admits_sizes(&like->rules, &near, 1, NULL) ? near : pile);
    }
    if (analysis_admits(&like->rules, &piles, NULL)) {
        position_init(position, &like->rules, piles.values, piles.count);
    } else {
        position_copy(position, like);
    }
    list_finish(&piles);
}

/* A huge board is almost never lost by chance, so the verdict is only tried for. */
void dealer_deal_like(const GameSettings *settings, const Position *like, Match *match) {
    Random random = {settings->seating.seed};
    const bool starter_wins = starter_should_win(settings, &random);
    Position start;
    for (size_t draws = 0;; draws++) {
        draw_like(&start, like, &random);
        const bool suits =
            analyse(&start).won == starter_wins && position_hash(&start) != position_hash(like);
        if (!position_is_over(&start) && (suits || draws >= LIKE_DRAWS)) {
            break;
        }
        position_finish(&start);
    }
    match_init(match, &settings->seating, &start);
    position_finish(&start);
}

/* After this many draws the round's two boards may be alike: its shape holds no other. */
enum { FRESH_DRAWS = 50 };

static void deal_round(Match *match, const Rules *rules, const Seating *seating, uint64_t game,
                       const Position *last) {
    const Dealing *dealing = rules->game->dealing;
    const RoundPlan plan = plan_round(rules->game, game / 2);
    Random random = {seating->seed};
    Position start;
    for (size_t draws = 1;; draws++) {
        dealer_generate_where(&start, rules, plan.shape, plan.starter_wins,
                              dealing->is_good_round != NULL ? dealing->is_good_round
                                                             : dealing->is_good_start,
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

void dealer_begin(const GameSettings *settings, const NumberList *board, Match *match) {
    if (settings->seating.rounds > 0 && (board == NULL || board->count == 0)) {
        deal_round(match, &settings->rules, &settings->seating, 0, NULL);
    } else {
        dealer_deal(settings, board, match);
        match->keeps_board = settings->seating.rounds > 0;
    }
}

/* Both boards of a round favour the same side of the turn, so swapping the starter is fair. A
 * decider's starter is drawn by lot. */
void dealer_next_of_rounds(Match *next, const Match *last) {
    Seating seating = last->seating;
    seating.seed = random_mix(seating.seed, last->earlier_games) % SEED_RANGE;
    const bool is_decider = last->earlier_games + 1 == 2 * seating.rounds;
    seating.first = is_decider
                        ? (Seat)random_between(&(Random){seating.seed + 1}, SEAT_ONE, SEAT_TWO)
                        : seat_other(seating.first);
    if (last->keeps_board) {
        match_init(next, &seating, &last->history.start);
    } else {
        deal_round(next, match_rules(last), &seating, last->earlier_games + 1,
                   &last->history.start);
    }
    next->keeps_board = last->keeps_board;
    next->earlier_games = last->earlier_games + 1;
    for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
        next->earlier_wins[seat] = match_score(last, seat);
        next->hints_by[seat] = last->hints_by[seat];
    }
}
