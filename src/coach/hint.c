#include "coach/hint.h"

#include "ai/analysis.h"
#include "base/language.h"
#include "coach/ideas.h"
#include "coach/sentences.h"

Hint hint_about(const Analysis *analysis, Vocabulary vocabulary) {
    return (Hint){
        .analysis = analysis, .vocabulary = vocabulary, .rival_within = _("the computer")};
}

Hint hint_in_match(const Analysis *analysis, Vocabulary vocabulary, const Match *match) {
    Hint hint = hint_about(analysis, vocabulary);
    hint.match = match;
    hint.rival_within = say_name_within(match, seat_other(match_turn(match)));
    return hint;
}

static const Idea *find_idea(const Ideas *ideas, const Analysis *analysis) {
    const Idea *idea = ideas_find_for_board(ideas, analysis);
    const bool outgrown =
        idea == ideas->newest && idea->most_heaps > 0 && analysis->tally.filled > idea->most_heaps;
    return outgrown ? NULL : idea;
}

/* An idea with words of its own is one that the game's pictures do not show. */
Emphasis hint_picture(const Hint *hint) {
    const Ideas *ideas = hint->ideas;
    const Idea *idea = ideas != NULL ? find_idea(ideas, hint->analysis) : NULL;
    if (ideas != NULL &&
        (idea == NULL || (idea == ideas->newest && *ideas->own_words[0] != '\0'))) {
        return (Emphasis){0};
    }
    return coach_of(hint->analysis->board)->picture(hint->analysis, hint->vocabulary);
}

const char *hint_say(Hint *hint, int step) {
    const Analysis *analysis = hint->analysis;
    const Ideas *ideas = hint->ideas;
    const Idea *idea = ideas != NULL ? find_idea(ideas, analysis) : NULL;
    const bool only_habit_helps = !analysis->won && (hint->needs_habit || step == HINT_STEPS);
    if (hint->say_habit != NULL && (only_habit_helps || (ideas != NULL && idea == NULL))) {
        return hint->say_habit(hint, step);
    }
    const Coach *coach = coach_of(analysis->board);
    hint->move = step == HINT_STEPS ? hint_move(analysis) : NO_MOVE;
    hint->emphasis = coach->picture(analysis, hint->vocabulary);
    const char *usual = coach->hints[step - 1](hint);
    const char *own = idea != NULL && idea == ideas->newest ? _(ideas->own_words[step - 1]) : "";
    if (*own != '\0' || (ideas != NULL && step == HINT_STEPS)) {
        hint->emphasis = hint_picture(hint);
    }
    return *own == '\0' ? usual : PARAGRAPH(step == 1 ? hint_say_verdict(hint) : "", own);
}

const char *hint_say_verdict(const Hint *hint) {
    if (hint->keeps_verdict) {
        return "";
    }
    return hint->analysis->won ? _("You can win.")
                               : phrase(_("If %s plays well, you lose."), hint->rival_within);
}

const char *hint_say_plain_move(const Hint *hint) {
    const char *order = say_order(hint->analysis->board, hint->move);
    Position next;
    position_copy_after(&next, hint->analysis->board, hint->move);
    const Analysis after = analyse(&next);
    const char *text =
        position_is_over(&next)
            ? phrase(_("So %s, and win."), order)
            : phrase(_("So %1$s. %2$s"), order, coach_of(&next)->leaving(&after, hint->vocabulary));
    position_finish(&next);
    return text;
}

const char *hint_say_last_step(Hint *hint) {
    const Analysis *analysis = hint->analysis;
    return analysis->won
               ? PARAGRAPH(hint_say_plain_move(hint), say_other_wins(analysis))
               : phrase(_("No move wins. To play on, %s."), say_order(analysis->board, hint->move));
}

const char *hint_say_if_trap(const Analysis *after, const char *numbers) {
    if (position_is_over(after->board)) {
        return _("That ends the game.");
    }
    return phrase(after->won
                      ? _("That leaves %s, which is not a trap.")
                      : _("That leaves %s, which is a trap: whoever has to move there loses."),
                  numbers);
}
