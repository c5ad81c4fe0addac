#include "flow/series.h"

#include "rivals/challenge.h"

enum { USUAL_ROUNDS = 3, GAMES_PER_SLIP = 4 };

static void deal_sequel(Match *next, const Match *last) {
    (last->seating.contest != CONTEST_NONE ? challenge_next : dealer_next_of_rounds)(next, last);
}

/* A match's next game is stored before it begins, so that it is there to be resumed. */
void series_save(Series *series) {
    const Match *match = &series->match;
    Saver *saver = &series->app->saver;
    if (series->stored &&
        (match->history.length > 0 || match->earlier_games > 0 || match_ran_out(match))) {
        saver_keep_game(saver, &series->files[series->file], match);
    }
    if (match_has_sequel(match)) {
        Match next;
        deal_sequel(&next, match);
        saver_keep_sequel(saver, &series->files[series->file], &series->files[1 - series->file],
                          &next);
        match_finish(&next);
    }
    app_save(series->app);
}

void series_deal(Series *series, const NumberList *board) {
    GameSettings *settings = &series->settings;
    settings->seating.seed = app_next_seed(series->app);
    series->given = board != NULL && board->count > 0;
    dealer_begin(settings, board, &series->match);
}

/* After a finished hot-seat game, the other seat starts. */
static void deal_after(Series *series, const Match *last, Request request) {
    Seating *seating = &series->settings.seating;
    const bool hot_seat = last->seating.opponent == LEVEL_HUMAN;
    if (hot_seat && match_is_over(last)) {
        seating->first = seat_other(last->seating.first);
    }
    if (request == REQUEST_REMATCH) {
        match_init(&series->match, &last->seating, &last->history.start);
        series->match.seating.first = hot_seat ? seating->first : last->seating.first;
        series->match.seating.seed = app_next_seed(series->app);
    } else if (request == REQUEST_SIMILAR) {
        seating->seed = app_next_seed(series->app);
        dealer_deal_like(&series->settings, &last->history.start, &series->match);
    } else {
        series_deal(series, NULL);
    }
    for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
        series->match.earlier_wins[seat] = match_score(last, seat);
    }
}

static void leave_game(Series *series) {
    saver_leave_game(&series->app->saver, &series->files[series->file]);
    series->file = 1 - series->file;
}

/* To suggest after a careful match. Other games need not be searched for mistakes. */
static const Game *harder_than(const Match *match) {
    return match->seating.character == NULL ? match_rules(match)->game->words->harder : NULL;
}

static bool was_careless(const Match *match) {
    return match_ran_out(match) || review_finds_mistake_by(match, SEAT_ONE) ||
           (!match_is_computer(match, SEAT_TWO) && review_finds_mistake_by(match, SEAT_TWO));
}

const Game *series_harder_game(const Series *series) {
    const Match *match = &series->match;
    const Game *harder = harder_than(match);
    if (harder == NULL) {
        return NULL;
    }
    const uint64_t slips = series->careless_games + (was_careless(match) ? 1 : 0);
    return slips * GAMES_PER_SLIP <= match->earlier_games + 1 ? harder : NULL;
}

void series_go_on(Series *series, Request request) {
    Match last = series->match;
    const NumberList board = {.values = last.history.start.piles,
                              .count = last.history.start.count};
    leave_game(series);
    const bool counts_on = request == REQUEST_CONTINUE && harder_than(&last) != NULL;
    series->careless_games = counts_on ? series->careless_games + (was_careless(&last) ? 1 : 0) : 0;
    if (request == REQUEST_HARDER) {
        series->settings.rules = (Rules){.game = harder_than(&last)};
    }
    if (request == REQUEST_CONTINUE) {
        deal_sequel(&series->match, &last);
    } else if (request == REQUEST_MATCH || request == REQUEST_HARDER) {
        series->settings.seating.rounds =
            last.seating.rounds > 0 ? last.seating.rounds : USUAL_ROUNDS;
        series_deal(series, last.keeps_board && request == REQUEST_MATCH ? &board : NULL);
    } else {
        deal_after(series, &last, request);
    }
    match_finish(&last);
}

/* The score starts again, since it was against another opponent. */
void series_change_opponent(Series *series, const Seating *seating) {
    Match last = series->match;
    const Seat usual_first = series->settings.seating.first;
    leave_game(series);
    series->settings.seating = *seating;
    series->settings.seating.first = usual_first;
    match_init(&series->match, seating, &last.history.start);
    match_finish(&last);
}

/* Another try has other boards. But a swindle is a puzzle, so one that was lost comes again. */
static uint64_t seed_for(Series *series, const Rival *rival, Contest contest) {
    const Match *last = &series->match;
    if (rival_of(&last->seating) != rival || last->seating.contest != contest) {
        return app_next_seed(series->app);
    }
    return last->seating.seed +
           (contest == CONTEST_SWINDLE && match_winner(last) == SEAT_TWO ? 0 : 1);
}

void series_challenge(Series *series, const Rival *rival, Contest contest, const char *name) {
    Seating seating = {.contest = contest, .seed = seed_for(series, rival, contest)};
    /* With lamps on every number, there would be nothing to work out. */
    seating.lamps[SEAT_ONE] = LAMPS_BOARD;
    rival_seat(&seating, rival);
    seating_set_name(&seating, SEAT_ONE, name, NULL);
    rival_settle_names(&seating);
    leave_game(series);
    match_finish(&series->match);
    challenge_begin(&series->match, &seating);
}

void series_begin_daily(Series *series, const Daily *daily) {
    leave_game(series);
    match_finish(&series->match);
    daily_seat(&series->match, daily, daily->heaps, daily->count, app_player(series->app)->name);
}

void series_finish(Series *series) {
    for (size_t i = 0; i < COUNT_OF(series->files); i++) {
        saver_leave_game(&series->app->saver, &series->files[i]);
    }
    match_finish(&series->match);
}
