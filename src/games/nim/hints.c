/* Nim's three hints, by the simplest reason that fits: what to look at, the idea, the move. */
#include "ai/grundy.h"
#include "base/language.h"
#include "coach/hint.h"
#include "coach/sentences.h"
#include "games/nim/nim.h"
#include "games/nim/reason.h"

static const ReasonWords *words_for(const Reason *reason) {
    return reason->kind == REASON_GROUPS ? &groups_reason_words
                                         : &simple_reason_words[reason->kind];
}

static const char *say_verdict(const Reason *reason, const Hint *hint) {
    if (reason->fixed && !hint->keeps_verdict) {
        return reason->won ? _("You will win.") : _("You cannot win.");
    }
    return hint_say_verdict(hint);
}

const char *nim_hint_look(Hint *hint) {
    const Reason reason = simplest_reason(hint->analysis);
    const bool sets_aside =
        reason.round > 0 && reason.kind != REASON_FIXED && reason.kind != REASON_ROUNDS;
    return PARAGRAPH(say_verdict(&reason, hint),
                     sets_aside ? phrase(_("Set aside bundles of %s, because if one player takes "
                                           "from a bundle, the other can take the rest of it."),
                                         digits(reason.round))
                                : "",
                     words_for(&reason)->look(&reason, hint));
}

const char *nim_hint_idea(Hint *hint) {
    const Reason reason = simplest_reason(hint->analysis);
    return words_for(&reason)->idea(&reason, hint);
}

const char *nim_leaving(const Analysis *after, Vocabulary vocabulary) {
    if (after->tally.filled == 0) {
        return _("That leaves no stones.");
    }
    const Reason reason = simplest_reason(after);
    return words_for(&reason)->leaving(&reason, vocabulary);
}

const char *nim_easy_finish(const Analysis *lost) {
    const Reason reason = simplest_reason(lost);
    if (reason.misere || reason.kind == REASON_GROUPS || reason.kind == REASON_FIXED) {
        return "";
    }
    if (reason.round == 0) {
        return _("From here you only have to copy each of the computer's moves.");
    }
    return reason.kind == REASON_ROUNDS || reason.kind == REASON_LEFTOVER
               ? _("From here you only have to finish each bundle that the computer starts.")
               : "";
}

const char *nim_hint_move(Hint *hint) {
    const Reason reason = simplest_reason(hint->analysis);
    if (reason.fixed) {
        return phrase(hint->analysis->tally.filled == 1 ? _("There is only one move: %s.")
                                                        : _("Every move comes to the same, so %s."),
                      say_order(hint->analysis->board, hint->move));
    }
    if (reason.won) {
        const bool by_groups = reason.kind == REASON_GROUPS && hint->vocabulary != VOCABULARY_PLAIN;
        return PARAGRAPH(by_groups ? groups_say_move(&reason, hint) : hint_say_plain_move(hint),
                         say_other_wins(hint->analysis));
    }
    /* The result is not fixed, so some heap still offers two amounts, and one of them is wrong. */
    return say_hope(hint, grundy_replies(hint->analysis->board, hint->move).right);
}
