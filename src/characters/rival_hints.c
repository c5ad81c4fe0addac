#include "characters/rival_hints.h"

#include "ai/analysis.h"
#include "base/language.h"
#include "characters/rival_moves.h"
#include "coach/hint.h"
#include "coach/sentences.h"

static const char *say_prospect(const Hint *hint, bool can_trick) {
    if (hint->analysis->won) {
        return hint_say_verdict(hint);
    }
    return phrase(can_trick ? _("A perfect player would beat you from here, but you can beat %s.")
                            : _("There is no way in sight to beat %s from here."),
                  hint->rival_within);
}

static const char *say_trick(const Match *match, const Hint *hint) {
    const char *order = say_order(hint->analysis->board, hint->move);
    Position next;
    position_copy_after(&next, hint->analysis->board, hint->move);
    if (position_is_over(&next)) {
        position_finish(&next);
        return hint_say_plain_move(hint);
    }
    const Move reply = rival_choose(rival_of(&match->seating), &next, match->seating.seed).move;
    const char *answer = say_order(&next, reply);
    position_play(&next, reply);
    const bool wins = analyse(&next).won;
    position_finish(&next);
    return phrase(wins ? _("If you %1$s, then %2$s will %3$s. From there, you can win.")
                       : _("If you %1$s, then %2$s will %3$s. Keep using its habit, and your "
                           "chance will come."),
                  order, hint->rival_within, answer);
}

static const char *say_habit(Hint *hint, int step) {
    const Match *match = hint->match;
    const Rival *rival = rival_of(&match->seating);
    const Analysis *analysis = hint->analysis;
    Move trick = rival_find_trick(rival, analysis->board, match->seating.seed);
    trick = move_exists(trick) ? trick : analysis->move;
    hint->move = NO_MOVE;
    if (step == 1) {
        return PARAGRAPH(say_prospect(hint, move_exists(trick)), rival_say(rival, RIVAL_FLAW));
    }
    if (step < HINT_STEPS) {
        return phrase(move_exists(trick)
                          ? _("Think of a move, and work out how %s would answer it. Look for one "
                              "where that habit leads to a board that you know how to win.")
                          : _("Here %s has a good answer to each of your moves. You can take your "
                              "last move back, and try another."),
                      hint->rival_within);
    }
    hint->move = move_exists(trick) ? trick : analysis_best_move(analysis);
    return move_exists(trick) ? say_trick(match, hint)
                              : phrase(_("There is no win in sight. To play on, %s."),
                                       say_order(analysis->board, hint->move));
}

/* One who hosts a contest plays perfectly, and has no habit to tell of. */
void rival_suit_hint(Hint *hint, Ideas *ideas) {
    const Seating *seating = &hint->match->seating;
    if (seating->character == NULL ||
        (seating->contest != NULL && seating->contest->host != NULL)) {
        return;
    }
    hint->say_habit = say_habit;
    hint->needs_habit = rival_is_swindle(hint->match);
    if (seating->contest != NULL) {
        *ideas = rival_ideas(rival_of(seating));
        hint->ideas = ideas;
    }
}

bool rival_is_swindle(const Match *match) {
    return seating_is_dare(&match->seating) && rival_has_flaw(rival_of(&match->seating));
}

void rival_review(Review *review, const Match *match) {
    review_init(review, match);
    if (!rival_is_swindle(match)) {
        return;
    }
    Position board;
    position_copy(&board, &match->history.start);
    for (size_t played = 0; played < review->moves; played++) {
        const Move move = match->history.turns[played].move;
        review->fools_rival[played] = match_seat_at(match, played) == SEAT_ONE &&
                                      review_is_mistake(review, played) &&
                                      rival_forces_win(rival_of(&match->seating), &board, move);
        position_play(&board, move);
    }
    position_finish(&board);
}

void rival_mark_turn(const Match *match, Review *review) {
    if (seating_wins_needed(&match->seating) == 0 || !match_is_over(match) ||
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
        if (!erred && rival_is_swindle(match)) {
            review->trick = rival_find_trick(rival_of(&match->seating), match_position(&then),
                                             match->seating.seed);
        }
        review->turned = erred || move_exists(review->trick) ? played : NO_INDEX;
    }
    match_finish(&then);
}
