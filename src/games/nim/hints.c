/* Nim's three hints, on whichever rung the board stands: what to look at, the idea, the move. */
#include "coach/sentences.h"
#include "games/nim/ladder.h"

static const RungWords *words_for(const Ladder *ladder) {
    return ladder->rung == RUNG_GROUPS ? &groups_rung_words : &simple_rung_words[ladder->rung];
}

static const char *say_verdict(const Ladder *ladder, const Hint *hint) {
    if (ladder->fixed) {
        return ladder->won ? "You will win." : "You cannot win.";
    }
    return ladder->won ? "You can win." : phrase("If %s plays well, you lose.", hint->rival_within);
}

const char *nim_hint_look(Hint *hint) {
    const Ladder ladder = ladder_of(hint->analysis);
    const bool sets_aside = ladder.round > 0 && ladder.rung > RUNG_ROUNDS;
    return PARAGRAPH(
        hint->keeps_verdict ? "" : say_verdict(&ladder, hint),
        sets_aside
            ? phrase("Set aside groups of %s: if one player starts one, the other finishes it.",
                     digits(ladder.round))
            : "",
        words_for(&ladder)->look(&ladder, hint));
}

const char *nim_hint_idea(Hint *hint) {
    const Ladder ladder = ladder_of(hint->analysis);
    return words_for(&ladder)->idea(&ladder, hint);
}

const char *nim_leaving(const Analysis *after, Vocabulary vocabulary) {
    if (after->tally.filled == 0) {
        return "no stones";
    }
    const Ladder ladder = ladder_of(after);
    return words_for(&ladder)->leaving(&ladder, vocabulary);
}

static const char *say_winning_move(const Ladder *ladder, Hint *hint, const Analysis *after) {
    const char *order = say_order(hint->analysis->board, hint->move);
    if (ladder->rung == RUNG_GROUPS && hint->vocabulary != VOCABULARY_PLAIN) {
        return groups_say_move(ladder, hint);
    }
    return after->tally.filled == 0
               ? phrase("So %s, and win.", order)
               : phrase("So %s. That leaves %s.", order, nim_leaving(after, hint->vocabulary));
}

const char *nim_hint_move(Hint *hint) {
    const Ladder ladder = ladder_of(hint->analysis);
    if (ladder.fixed) {
        return phrase(hint->analysis->tally.filled == 1 ? "There is only one move: %s."
                                                        : "Every move comes to the same, so %s.",
                      say_order(hint->analysis->board, hint->move));
    }
    /* The result is not fixed, so some heap still offers two amounts, and one of them is wrong. */
    Position next;
    position_copy_after(&next, hint->analysis->board, hint->move);
    const Analysis after = analyse(&next);
    const char *text = ladder.won ? PARAGRAPH(say_winning_move(&ladder, hint, &after),
                                              say_other_wins(hint->analysis))
                                  : say_hope(hint, analysis_count_wins(&after).count);
    position_finish(&next);
    return text;
}
