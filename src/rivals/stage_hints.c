#include "rivals/stage_hints.h"

#include "base/language.h"
#include "coach/hint.h"
#include "coach/sentences.h"
#include "rivals/challenge.h"
#include "rivals/choice.h"

static const Idea *idea_to_teach(const Rival *rival, const Analysis *analysis) {
    const Idea *idea = choice_idea_for_board(rival, analysis);
    const bool outgrown = idea == rival->beaten_by && idea->most_heaps > 0 &&
                          analysis->tally.filled > idea->most_heaps;
    return outgrown ? NULL : idea;
}

/* A rival with a first hint of its own has an idea that the game's pictures do not show. */
Emphasis stage_picture(const Rival *rival, const Analysis *analysis) {
    const Idea *idea = idea_to_teach(rival, analysis);
    if (idea == NULL || (idea == rival->beaten_by && rival->texts[RIVAL_FIRST_HINT].count > 0)) {
        return (Emphasis){0};
    }
    return coach_of(analysis->board)->picture(analysis, rival->vocabulary);
}

static const char *say_prospect(const Hint *hint, bool can_trick) {
    if (hint->analysis->verdict.won) {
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
    const Move reply = choice_of(rival_of(&match->seating), &next, match->seating.seed).move;
    const char *answer = say_order(&next, reply);
    position_play(&next, reply);
    const bool wins = analyse(&next).verdict.won;
    position_finish(&next);
    return phrase(wins ? _("If you %1$s, then %2$s will %3$s. From there, you can win.")
                       : _("If you %1$s, then %2$s will %3$s. Keep using its habit, and your "
                           "chance will come."),
                  order, hint->rival_within, answer);
}

static const char *hint_at_habit(const Match *match, Hint *hint, int step) {
    const Rival *rival = rival_of(&match->seating);
    const Analysis *analysis = hint->analysis;
    Move trick = choice_find_trick(rival, analysis->board, match->seating.seed);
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

const char *stage_hint_say(const Match *match, Hint *hint, int step) {
    const Rival *rival = rival_of(&match->seating);
    if (!hint->analysis->verdict.won && (challenge_is_swindle(match) || step == HINT_STEPS)) {
        return hint_at_habit(match, hint, step);
    }
    if (match->seating.contest == CONTEST_NONE) {
        return hint_say(hint, step);
    }
    const Idea *idea = idea_to_teach(rival, hint->analysis);
    if (idea == NULL) {
        return hint_at_habit(match, hint, step);
    }
    const char *usual = hint_say(hint, step);
    const char *own = step == HINT_STEPS || idea != rival->beaten_by
                          ? ""
                          : rival_say(rival, step == 1 ? RIVAL_FIRST_HINT : RIVAL_SECOND_HINT);
    if (*own != '\0' || step == HINT_STEPS) {
        hint->emphasis = stage_picture(rival, hint->analysis);
    }
    return *own == '\0' ? usual : PARAGRAPH(step == 1 ? hint_say_verdict(hint) : "", own);
}
