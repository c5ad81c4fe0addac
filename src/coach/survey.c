#include "coach/survey.h"

#include <string.h>

#include "ai/length.h"
#include "coach/disguise.h"
#include "coach/hint.h"
#include "coach/sentences.h"

enum { TEXT_SPAN = 16 };

static const char *say_length(Length length, bool *guessed) {
    *guessed = *guessed || !length.known;
    return !length.known
               ? ""
               : phrase(strcmp(length_digits(length), "1") == 0 ? " in %s move" : " in %s moves",
                        length_digits(length));
}

const char *survey_verdict(const Analysis *analysis, const char *mover, const char *rival,
                           uint64_t budget, bool *guessed) {
    const char *winner = analysis->verdict.won ? mover : rival;
    return position_is_over(analysis->board)
               ? phrase("%s has won", winner)
               : phrase("%s wins%s", winner, say_length(length_of(analysis, budget), guessed));
}

const char *survey_move(const Analysis *analysis, Move move, uint64_t budget, bool *guessed) {
    Position board;
    position_copy_after(&board, analysis->board, move);
    const Analysis after = analyse(&board);
    Length length = length_of(&after, budget);
    length_add(&length, 1);
    const char *text =
        phrase(after.verdict.won ? "The marked move loses%s." : "The marked move wins%s.",
               say_length(length, guessed));
    if (!position_is_over(&board)) {
        text = PARAGRAPH(text,
                         phrase(after.verdict.won ? "The reply is %s." : "The best try then is %s.",
                                say_gerund(&board, hint_move(&after))));
    }
    position_finish(&board);
    return text;
}

const char *survey_wins(const Analysis *analysis, size_t most) {
    const WinCount wins = analysis_count_wins(analysis);
    const size_t total = wins.count;
    if (total == 0) {
        return "Every move loses.";
    }
    Text out = {0};
    Move move = NO_MOVE;
    for (size_t i = 0; i < min_size(total, most); i++) {
        move = analysis_next_win(analysis, move);
        text_addf(&out, "%s%s", i > 0 ? ", " : "", say_order(analysis->board, move));
    }
    if (wins.more) {
        return phrase("Very many moves win: %s and more.", phrase_take(&out));
    }
    text_add(&out, total > most ? phrase(", and %zu more", total - most) : "");
    return total == 1 ? phrase("One move wins: %s.", phrase_take(&out))
                      : phrase("The %zu winning moves: %s.", total, phrase_take(&out));
}

bool survey_move_wins(const Analysis *analysis, Move move) {
    return analysis_move_wins(analysis, move);
}

Move survey_win_at(const Analysis *analysis, size_t place) {
    return move_exists(analysis->move) ? analysis_win_at(analysis, place) : NO_MOVE;
}

static bool is_worth_mapping(const Position *board, size_t place) {
    return !board->rules.game->places_matter || disguise_counts(board, place);
}

size_t survey_third_place(const Position *board, Axes axes) {
    size_t place = 0;
    while (place < board->count &&
           (place == axes.across || place == axes.down || !is_worth_mapping(board, place))) {
        place++;
    }
    return place;
}

Axes survey_usual_axes(const Position *board) {
    const size_t across = survey_third_place(board, (Axes){NO_INDEX, NO_INDEX});
    const size_t down = survey_third_place(board, (Axes){across, NO_INDEX});
    return (Axes){across < board->count ? across : 0, down < board->count ? down : NO_INDEX};
}

Axes survey_next_axes(const Position *board, Axes axes) {
    size_t next = (axes.down + 1) % board->count;
    while (next != axes.across && !is_worth_mapping(board, next)) {
        next = (next + 1) % board->count;
    }
    return (Axes){axes.down, next};
}

bool survey_cell_is_lost(const Analysis *analysis, Axes axes, uint64_t across, uint64_t down) {
    const size_t places[] = {axes.across, axes.down};
    const uint64_t piles[] = {across, down};
    return !analysis_wins_with(analysis, places, piles, axes.down == NO_INDEX ? 1 : 2);
}

uint64_t survey_first_size(uint64_t size, int span) {
    return size - size % (uint64_t)span;
}

void survey_add_map(Text *out, const Analysis *analysis, Axes axes) {
    const uint64_t *piles = analysis->board->piles;
    const bool is_strip = axes.down == NO_INDEX;
    const uint64_t left = survey_first_size(piles[axes.across], TEXT_SPAN);
    const uint64_t top = is_strip ? 0 : survey_first_size(piles[axes.down], TEXT_SPAN);
    const int width = (int)strlen(digits(max_u64(left, top) + TEXT_SPAN - 1)) + 1;
    text_addf(out, "%*s", width, "");
    for (uint64_t across = left; across < left + TEXT_SPAN; across++) {
        text_addf(out, "%*s", width, digits(across));
    }
    for (uint64_t down = top; down < top + (is_strip ? 1 : TEXT_SPAN); down++) {
        text_addf(out, "\n%*s", width, is_strip ? "" : digits(down));
        for (uint64_t across = left; across < left + TEXT_SPAN; across++) {
            text_addf(out, "%*s", width,
                      survey_cell_is_lost(analysis, axes, across, down) ? "#" : ".");
        }
    }
    text_add(out, "\n");
}
