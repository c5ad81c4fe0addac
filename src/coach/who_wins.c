#include "coach/who_wins.h"

#include <stdlib.h>

#include "ai/analysis.h"
#include "ai/search.h"
#include "base/grammar.h"
#include "base/language.h"
#include "coach/sentences.h"

/* For ngettext. No language tells apart counts that differ only by a quintillion. */
static unsigned long plural_count(Length length) {
    return (unsigned long)(length.quintillions > 0 ? length.rest % 1000000 + 1000000 : length.rest);
}

const char *who_wins_say(const Analysis *analysis, const char *mover, const char *rival,
                         uint64_t budget, bool *guessed) {
    const char *name = analysis->won ? mover : rival;
    if (position_is_over(analysis->board)) {
        /* TRANSLATORS: The slot is "First player", or "the second player". */
        return phrase(_("%s has won"), name);
    }
    const Length length = length_of(analysis, budget);
    *guessed = *guessed || !length.known;
    /* TRANSLATORS: The first slot is "First player", or "the second player". */
    return length.known ? phrase(ngettext("%1$s wins in %2$s move", "%1$s wins in %2$s moves",
                                          plural_count(length)),
                                 name, length_digits(length))
                        : with_slot(_("{name} wins"), "{name}", name);
}

static const char *say_marked_result(bool loses, Length length) {
    if (!length.known) {
        return loses ? _("The marked move loses.") : _("The marked move wins.");
    }
    const unsigned long moves = plural_count(length);
    return phrase(loses ? ngettext("The marked move loses in %s move.",
                                   "The marked move loses in %s moves.", moves)
                        : ngettext("The marked move wins in %s move.",
                                   "The marked move wins in %s moves.", moves),
                  length_digits(length));
}

const char *who_wins_say_after(const Analysis *analysis, Move move, uint64_t budget) {
    Position board;
    position_copy_after(&board, analysis->board, move);
    const Analysis after = analyse(&board);
    Length length = length_of(&after, budget);
    length_add(&length, 1);
    const char *text = say_marked_result(after.won, length);
    if (!position_is_over(&board)) {
        text = PARAGRAPH(text, phrase(after.won ? _("The other player wins by %s.")
                                                : _("The other player's best try is %s."),
                                      say_gerund(&board, hint_move(&after))));
    }
    position_finish(&board);
    return text;
}

const char *who_wins_say_moves(const Analysis *analysis, size_t most) {
    const WinList wins = analysis_list_wins(analysis, analysis_most_wins(analysis));
    const char *moves = "";
    size_t total = 0;
    for (size_t i = 0; i < wins.count; i++) {
        if (position_is_first_of_its_like(analysis->board, wins.moves[i]) && total++ < most) {
            moves = list_with_commas(
                (const char *[]){moves, say_order(analysis->board, wins.moves[i])}, 2);
        }
    }
    free(wins.moves);
    if (wins.count == 0) {
        return _("Every move loses.");
    }
    if (wins.more) {
        return phrase(_("Very many moves win: %s and more."), moves);
    }
    if (total > most) {
        return phrase(_("The %1$zu winning moves: %2$s, and %3$zu more."), total, moves,
                      total - most);
    }
    return total == 1 ? phrase(_("One move wins: %s."), moves)
                      : phrase(_("The %1$zu winning moves: %2$s."), total, moves);
}

bool who_wins_by(const Analysis *analysis, Move move) {
    return analysis_move_wins(analysis, move);
}

Move who_wins_at(const Analysis *analysis, size_t place) {
    return move_exists(analysis->move) ? analysis_win_at(analysis, place) : NO_MOVE;
}
