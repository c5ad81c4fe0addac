#include "coach/who_wins.h"

#include <string.h>

#include "ai/length.h"
#include "coach/hint.h"
#include "coach/sentences.h"

static const char *say_length(Length length, bool *guessed) {
    *guessed = *guessed || !length.known;
    return !length.known
               ? ""
               : phrase(strcmp(length_digits(length), "1") == 0 ? " in %s move" : " in %s moves",
                        length_digits(length));
}

const char *who_wins_say(const Analysis *analysis, const char *mover, const char *rival,
                         uint64_t budget, bool *guessed) {
    const char *winner = analysis->verdict.won ? mover : rival;
    return position_is_over(analysis->board)
               ? phrase("%s has won", winner)
               : phrase("%s wins%s", winner, say_length(length_of(analysis, budget), guessed));
}

const char *who_wins_say_after(const Analysis *analysis, Move move, uint64_t budget,
                               bool *guessed) {
    Position board;
    position_copy_after(&board, analysis->board, move);
    const Analysis after = analyse(&board);
    Length length = length_of(&after, budget);
    length_add(&length, 1);
    const char *text =
        phrase(after.verdict.won ? "The marked move loses%s." : "The marked move wins%s.",
               say_length(length, guessed));
    if (!position_is_over(&board)) {
        text = PARAGRAPH(text, phrase(after.verdict.won ? "The other player wins by %s."
                                                        : "The other player's best try is %s.",
                                      say_gerund(&board, hint_move(&after))));
    }
    position_finish(&board);
    return text;
}

const char *who_wins_say_moves(const Analysis *analysis, size_t most) {
    const WinCount wins = analysis_count_wins(analysis);
    if (wins.count == 0) {
        return "Every move loses.";
    }
    Text out = {0};
    Move move = NO_MOVE;
    size_t total = 0;
    for (size_t i = 0; i < wins.count; i++) {
        move = analysis_next_win(analysis, move);
        if (position_is_first_of_its_like(analysis->board, move) && total++ < most) {
            text_addf(&out, "%s%s", total > 1 ? ", " : "", say_order(analysis->board, move));
        }
    }
    if (wins.more) {
        return phrase("Very many moves win: %s and more.", phrase_take(&out));
    }
    text_add(&out, total > most ? phrase(", and %zu more", total - most) : "");
    return total == 1 ? phrase("One move wins: %s.", phrase_take(&out))
                      : phrase("The %zu winning moves: %s.", total, phrase_take(&out));
}

bool who_wins_by(const Analysis *analysis, Move move) {
    return analysis_move_wins(analysis, move);
}

Move who_wins_at(const Analysis *analysis, size_t place) {
    return move_exists(analysis->move) ? analysis_win_at(analysis, place) : NO_MOVE;
}
