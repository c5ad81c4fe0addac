#include "coach/critique.h"

#include "coach/hint.h"
#include "coach/sentences.h"
#include "state/notation.h"

/* What a move leads to, in words that outlast the board. */
typedef struct {
    const char *leaving;
    Move answer;       /* that wins, if there is one */
    const char *reply; /* the same in words, or NULL */
} Consequence;

static Consequence foresee(const Position *before, Move move, Vocabulary vocabulary) {
    Position board;
    position_copy_after(&board, before, move);
    const Analysis after = analyse(&board);
    const Move answer = move_exists(after.move) ? hint_move(&after) : NO_MOVE;
    const Consequence consequence = {coach_of(&board)->leaving(&after, vocabulary), answer,
                                     move_exists(answer) ? say_gerund(&board, answer) : NULL};
    position_finish(&board);
    return consequence;
}

const char *critique_effect(const Position *before, Move move, Vocabulary vocabulary) {
    return phrase("That left %s.", foresee(before, move, vocabulary).leaving);
}

const char *critique_mistake(const Position *before, Move move, Vocabulary vocabulary) {
    const Analysis analysis = analyse(before);
    const Move better = hint_move(&analysis);
    const Consequence after = foresee(before, move, vocabulary);
    return PARAGRAPH(phrase("That left %s.", after.leaving),
                     after.reply != NULL ? phrase("The reply that punishes it is %s.", after.reply)
                                         : "It lost on the spot.",
                     phrase("The way to win was %s, leaving %s.", say_gerund(before, better),
                            foresee(before, better, vocabulary).leaving),
                     say_other_wins(&analysis));
}

const char *critique_false_rules(const Analysis *before, Move move, Vocabulary vocabulary) {
    const Coach *coach = coach_of(before->board);
    return coach->false_rules != NULL ? coach->false_rules(before, move, vocabulary) : "";
}

/* A reply at the same place would lead to the very board that the player is to find. */
const char *critique_try(const Position *before, Move move, Vocabulary vocabulary) {
    const Analysis analysis = analyse(before);
    const Consequence after = foresee(before, move, vocabulary);
    const bool tells =
        after.answer.place == move.place ||
        (position_allows(before, after.answer) && analysis_move_wins(&analysis, after.answer));
    const char *threat = after.reply == NULL ? "That loses on the spot."
                         : tells             ? "From here the computer can win."
                                 : phrase("The computer would answer by %s.", after.reply);
    return PARAGRAPH(critique_false_rules(&analysis, move, vocabulary),
                     phrase("That left %s.", after.leaving), threat);
}

const char *critique_reply(const Position *after, const Turn *reply, Vocabulary vocabulary) {
    const char *answer = notation_turn(&after->rules, FORM_GERUND, reply);
    const Analysis analysis = analyse(after);
    return position_is_over(after) ? phrase("The computer answered by %s, and won.", answer)
                                   : phrase("The computer answered by %s, which left %s.", answer,
                                            coach_of(after)->leaving(&analysis, vocabulary));
}

const char *critique_verdict(const Analysis *analysis, Vocabulary vocabulary) {
    Hint hint = hint_about(analysis, vocabulary);
    hint.keeps_verdict = true;
    const char *look = hint_say(&hint, 1);
    if (!analysis->verdict.won) {
        return PARAGRAPH("This position is lost.", look, hint_say(&hint, 2));
    }
    const Move move = hint_move(analysis);
    return PARAGRAPH("This position is won.", look,
                     phrase("You win by %s, leaving %s.", say_gerund(analysis->board, move),
                            foresee(analysis->board, move, vocabulary).leaving));
}
