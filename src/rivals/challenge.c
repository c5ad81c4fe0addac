#include "rivals/challenge.h"

#include "base/memory.h"
#include "rivals/choice.h"
#include "state/notation.h"

static RivalText boards_for(const Seating *seating, uint64_t game) {
    static const RivalText games[] = {RIVAL_GAME_ONE, RIVAL_GAME_TWO, RIVAL_GAME_THREE};
    if (seating->contest == CONTEST_CHALLENGE) {
        return games[game];
    }
    return rival_has_flaw(rival_of(seating)) ? RIVAL_SWINDLE : RIVAL_HARD;
}

static void deal_game(Match *match, const Seating *seating, uint64_t game) {
    const Rival *rival = rival_of(seating);
    const char *board = rival_pick(&rival->texts[boards_for(seating, game)], seating->seed);
    NumberList piles = {0};
    Error error = NULL;
    if (!notation_parse_board(&piles, board, &error)) {
        memory_give_up(error); /* the boards are part of the program */
    }
    match_init_on(match, seating, &rival->rules, piles.values, piles.count);
    match->seating.first = SEAT_ONE;
    match->earlier_games = game;
    list_finish(&piles);
}

void challenge_begin(Match *match, const Seating *seating) {
    deal_game(match, seating, 0);
}

void challenge_next(Match *next, const Match *last) {
    deal_game(next, &last->seating, last->earlier_games + 1);
    next->earlier_help = last->earlier_help || match_had_help(last);
    for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
        next->earlier_wins[seat] = match_score(last, seat);
    }
}

bool challenge_is_swindle(const Match *match) {
    return match->seating.contest == CONTEST_SWINDLE && rival_has_flaw(rival_of(&match->seating));
}

bool challenge_shows_idea(const Match *match) {
    const Rival *rival = rival_of(&match->seating);
    bool needed = false;
    bool missed = false;
    Position board;
    position_copy(&board, &match->history.start);
    for (size_t played = 0; played < match->history.played; played++) {
        const Move move = match->history.turns[played].move;
        const Analysis analysis = analyse(&board);
        if (match_seat_at(match, played) == SEAT_ONE && analysis.verdict.won &&
            choice_idea_for_board(rival, &analysis) != NULL) {
            missed = missed || !analysis_move_wins(&analysis, move);
            needed = needed || choice_idea_for_move(rival, &board, move) == rival->beaten_by;
        }
        position_play(&board, move);
    }
    position_finish(&board);
    return needed && !missed;
}

void challenge_review(Review *review, const Match *match) {
    review_init(review, match);
    if (!challenge_is_swindle(match)) {
        return;
    }
    Position board;
    position_copy(&board, &match->history.start);
    for (size_t played = 0; played < review->moves; played++) {
        const Move move = match->history.turns[played].move;
        review->fools_rival[played] = match_seat_at(match, played) == SEAT_ONE &&
                                      review_is_mistake(review, played) &&
                                      choice_forces_win(rival_of(&match->seating), &board, move);
        position_play(&board, move);
    }
    position_finish(&board);
}

void challenge_mark_turn(const Match *match, Review *review) {
    if (match->seating.contest == CONTEST_NONE || !match_is_over(match) ||
        match_winner(match) == SEAT_ONE) {
        return;
    }
    Match then;
    match_copy(&then, match, match->history.played);
    for (size_t played = review->moves; played-- > 0 && review->turned == NO_INDEX;) {
        if (match_seat_at(match, played) != SEAT_ONE) {
            continue;
        }
        history_seek(&then.history, played);
        const bool erred = review_is_mistake(review, played);
        if (!erred && challenge_is_swindle(match)) {
            review->trick = choice_find_trick(rival_of(&match->seating), match_position(&then),
                                              match->seating.seed);
        }
        review->turned = erred || move_exists(review->trick) ? played : NO_INDEX;
    }
    match_finish(&then);
}
