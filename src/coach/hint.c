#include "coach/hint.h"

#include "base/language.h"
#include "coach/sentences.h"

Hint hint_about(const Analysis *analysis, Vocabulary vocabulary) {
    return (Hint){
        .analysis = analysis, .vocabulary = vocabulary, .rival_within = _("the computer")};
}

Hint hint_in_match(const Analysis *analysis, Vocabulary vocabulary, const Match *match) {
    Hint hint = hint_about(analysis, vocabulary);
    hint.rival_within = say_name_within(match, seat_other(match_turn(match)));
    return hint;
}

const char *hint_say(Hint *hint, int step) {
    const Coach *coach = coach_of(hint->analysis->board);
    hint->move = step == HINT_STEPS ? hint_move(hint->analysis) : NO_MOVE;
    hint->emphasis = coach->picture(hint->analysis, hint->vocabulary);
    return coach->hints[step - 1](hint);
}

Move hint_move(const Analysis *analysis) {
    return analysis->verdict.won ? coach_of(analysis->board)->lead(analysis)
                                 : analysis_best_move(analysis);
}

const char *hint_say_verdict(const Hint *hint) {
    if (hint->keeps_verdict) {
        return "";
    }
    return hint->analysis->verdict.won
               ? _("You can win.")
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
