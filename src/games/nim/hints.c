/* Nim's three hints, by the simplest reason that fits: what to look at, the idea, the move. */
#include "coach/sentences.h"
#include "games/nim/reason.h"

static const ReasonWords *words_for(const Reason *reason) {
    return reason->kind == REASON_GROUPS ? &groups_reason_words
                                         : &simple_reason_words[reason->kind];
}

static const char *say_verdict(const Reason *reason, const Hint *hint) {
    if (reason->fixed) {
        return reason->won ? "You will win." : "You cannot win.";
    }
    return reason->won ? "You can win." : phrase("If %s plays well, you lose.", hint->rival_within);
}

const char *nim_hint_look(Hint *hint) {
    const Reason reason = simplest_reason(hint->analysis);
    const bool sets_aside =
        reason.round > 0 && reason.kind != REASON_FIXED && reason.kind != REASON_ROUNDS;
    return PARAGRAPH(
        hint->keeps_verdict ? "" : say_verdict(&reason, hint),
        sets_aside
            ? phrase("Set aside groups of %s: if one player starts one, the other finishes it.",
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
        return "no stones";
    }
    const Reason reason = simplest_reason(after);
    return words_for(&reason)->leaving(&reason, vocabulary);
}

static const char *say_winning_move(const Reason *reason, Hint *hint, const Analysis *after) {
    const char *order = say_order(hint->analysis->board, hint->move);
    if (reason->kind == REASON_GROUPS && hint->vocabulary != VOCABULARY_PLAIN) {
        return groups_say_move(reason, hint);
    }
    return after->tally.filled == 0
               ? phrase("So %s, and win.", order)
               : phrase("So %s. That leaves %s.", order, nim_leaving(after, hint->vocabulary));
}

const char *nim_hint_move(Hint *hint) {
    const Reason reason = simplest_reason(hint->analysis);
    if (reason.fixed) {
        return phrase(hint->analysis->tally.filled == 1 ? "There is only one move: %s."
                                                        : "Every move comes to the same, so %s.",
                      say_order(hint->analysis->board, hint->move));
    }
    /* The result is not fixed, so some heap still offers two amounts, and one of them is wrong. */
    Position next;
    position_copy_after(&next, hint->analysis->board, hint->move);
    const Analysis after = analyse(&next);
    const char *text = reason.won ? PARAGRAPH(say_winning_move(&reason, hint, &after),
                                              say_other_wins(hint->analysis))
                                  : say_hope(hint, analysis_count_wins(&after).count);
    position_finish(&next);
    return text;
}
