#include "coach/critique.h"

#include "ai/analysis.h"
#include "base/language.h"
#include "coach/hint.h"
#include "coach/sentences.h"
#include "state/notation.h"

/* What a move leads to, in words that outlast the board. */
typedef struct {
    const char *leaving;
    const char *reply; /* that wins, or NULL */
} Consequence;

static Consequence foresee(const Position *before, Move move, Vocabulary vocabulary) {
    Position board;
    position_copy_after(&board, before, move);
    const Analysis after = analyse(&board);
    const Consequence consequence = {coach_of(&board)->leaving(&after, vocabulary),
                                     move_exists(after.move) ? say_gerund(&board, hint_move(&after))
                                                             : NULL};
    position_finish(&board);
    return consequence;
}

const char *critique_effect(const Position *before, Move move, Vocabulary vocabulary) {
    return foresee(before, move, vocabulary).leaving;
}

const char *critique_way_to_win(const Analysis *won, Vocabulary vocabulary) {
    const Move better = hint_move(won);
    return PARAGRAPH(phrase(_("The way to win was to %s."), say_order(won->board, better)),
                     critique_effect(won->board, better, vocabulary));
}

const char *critique_mistake(const Position *before, Move move, Vocabulary vocabulary) {
    const Analysis analysis = analyse(before);
    const Consequence after = foresee(before, move, vocabulary);
    return PARAGRAPH(after.leaving,
                     after.reply != NULL
                         ? phrase(_("The other player can then win by %s."), after.reply)
                         : _("That loses on the spot."),
                     critique_way_to_win(&analysis, vocabulary), say_other_wins(&analysis));
}

const char *critique_false_rules(const Analysis *before, Move move, Vocabulary vocabulary) {
    const Coach *coach = coach_of(before->board);
    return coach->false_rules != NULL ? coach->false_rules(before, move, vocabulary) : "";
}

const char *critique_miss(const Position *before, Move move, Vocabulary vocabulary) {
    const Analysis analysis = analyse(before);
    const Consequence after = foresee(before, move, vocabulary);
    return PARAGRAPH(after.leaving,
                     after.reply != NULL ? phrase(_("The computer can now win by %s."), after.reply)
                                         : _("That loses on the spot."),
                     critique_false_rules(&analysis, move, vocabulary));
}

const char *critique_reply(const Position *after, const Turn *reply, Vocabulary vocabulary) {
    const char *answer = notation_turn(after, FORM_GERUND, reply);
    const Analysis analysis = analyse(after);
    return position_is_over(after) ? phrase(_("The computer answered by %s, and won."), answer)
                                   : PARAGRAPH(phrase(_("The computer answered by %s."), answer),
                                               coach_of(after)->leaving(&analysis, vocabulary));
}

const char *critique_verdict(const Analysis *analysis, Vocabulary vocabulary) {
    Hint hint = hint_about(analysis, vocabulary);
    hint.keeps_verdict = true;
    const char *look = hint_say(&hint, 1);
    return analysis->won ? PARAGRAPH(_("This position is won."), look)
                         : PARAGRAPH(_("This position is lost."), look, hint_say(&hint, 2));
}

static bool wins_at_once(const Position *board) {
    const Analysis analysis = analyse(board);
    Position next;
    position_copy_after(&next, board, hint_move(&analysis));
    const bool over = position_is_over(&next);
    position_finish(&next);
    return over;
}

static const char *say_easy_finish(const Match *match, const Analysis *left) {
    return left->won ? "" : coach_of(match_position(match))->easy_finish(left);
}

const char *critique_easy_finish(const Match *match) {
    const Position *board = match_position(match);
    if (coach_of(board)->easy_finish == NULL || match->history.played < 2 || match_is_over(match) ||
        match_is_computer(match, match_turn(match)) || wins_at_once(board)) {
        return "";
    }
    return say_of_last_board(match, say_easy_finish);
}
