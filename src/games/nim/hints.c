/* Nim's three hints: the verdict, where to look, and the move. */
#include "coach/sentences.h"
#include "games/nim/nim.h"

enum { LISTED_HEAPS = 5 };

const char *nim_hint_verdict(Hint *hint) {
    hint->emphasis.table = TABLE_FULL;
    return PARAGRAPH(
        hint->analysis->verdict.won
            ? "You can win: this position is won (an N-position)."
            : phrase("This position is lost (a P-position), unless %s slips.", hint->rival_within),
        nim_words.reason(hint->analysis));
}

static const char *say_heaps_with(const Position *board, int bit) {
    const char *heaps[LISTED_HEAPS] = {0};
    size_t count = 0;
    for (size_t i = 0; i < board->count; i++) {
        if (has_bit(table_worth(board, i), bit) && count++ < LISTED_HEAPS) {
            heaps[count - 1] = digits(i + 1);
        }
    }
    if (count > LISTED_HEAPS) {
        heaps[LISTED_HEAPS - 1] = phrase("%zu more", count - (LISTED_HEAPS - 1));
    }
    return phrase(count == 1 ? "Only heap %s has a 1" : "Heaps %s have a 1",
                  joined(heaps, min_size(count, LISTED_HEAPS), ", ", " and "));
}

static const char *say_where_to_look(Hint *hint) {
    const Position *board = hint->analysis->board;
    const Move move = hint->analysis->move;
    const int bit = highest_bit(hint->analysis->tally.sum);
    hint->emphasis.column = bit_value(bit);
    if (hint->analysis->verdict.reason == NIM_EVEN_SINGLES) {
        return PARAGRAPH(
            phrase("Here the nim-sum is no guide. Leave an odd number of %s, and keep doing so: "
                   "the very last stone then falls to the other side.",
                   nim_singles(board)),
            move.amount > table_worth(board, move.place)
                ? phrase("Or use the limit: taking more than heap %zu's remainder raises it.",
                         move.place + 1)
                : "");
    }
    if (hint->analysis->verdict.reason == NIM_LAST_BIG) {
        return phrase("%s in the %s column, so it is the big one. Bring it down to 1 or to 0, "
                      "whichever leaves an odd number of %s.",
                      say_heaps_with(board, bit), say_column(bit), nim_singles(board));
    }
    return phrase("The highest odd column is the %s. %s there. Shrinking such a heap can switch "
                  "that 1 off, and set every lower column as you need it.",
                  say_column(bit), say_heaps_with(board, bit));
}

const char *nim_hint_idea(Hint *hint) {
    const Position *board = hint->analysis->board;
    hint->emphasis.table = TABLE_FULL;
    if (hint->analysis->verdict.won) {
        return say_where_to_look(hint);
    }
    if (hint->analysis->verdict.reason == NIM_ODD_SINGLES) {
        return phrase("No move helps. Whatever you take, %s can again leave you an odd number of "
                      "%s, until the last stone is yours.",
                      hint->rival_within, nim_singles(board));
    }
    return phrase("No move helps. A move changes one heap only, so at least one column turns odd, "
                  "and %s can then %s. Mark any move, and the table shows it.",
                  hint->rival_within,
                  board->rules.misere ? "answer with a winning move" : "even them out again");
}

static const char *say_winning_move(Hint *hint, const Analysis *after) {
    const Position *board = hint->analysis->board;
    const size_t place = hint->move.place;
    const bool whole = table_worth(board, place) == board->piles[place];
    const char *worth = digits(table_worth(board, place));
    const char *target = digits(table_worth(after->board, place));
    const char *sum = digits(hint->analysis->tally.sum);
    const char *order = nim_words.marked(board, hint->move);
    if (after->verdict.reason == NIM_ODD_SINGLES) {
        return PARAGRAPH(
            phrase(whole ? "For an odd number of %s, heap %zu must become %s, so %s."
                         : "For an odd number of %s, heap %zu must get remainder %s, so %s.",
                   nim_singles(board), place + 1, target, order),
            phrase("From then on, every move by %s lets you leave an odd number again, down to "
                   "the last stone.",
                   hint->rival_within));
    }
    hint->emphasis.column = bit_value(highest_bit(hint->analysis->tally.sum));
    return PARAGRAPH(
        whole ? phrase("Flip heap %zu in every odd column: %s XOR %s = %s, so %s.", place + 1,
                       worth, sum, target, order)
              : phrase("Flip heap %zu's remainder in every odd column: %s XOR %s = %s, so %s "
                       "(remainder %s).",
                       place + 1, worth, sum, target, order, target),
        after->verdict.reason == NIM_NO_STONES
            ? "That takes the last stone, and wins."
            : phrase("Every column is then even, and whatever %s does will make one odd again.",
                     hint->rival_within));
}

static const char *say_best_try(const Hint *hint, const Analysis *after) {
    const size_t replies = analysis_count_wins(after);
    return PARAGRAPH(
        phrase("No move wins. Your best try is to %s.",
               nim_words.marked(hint->analysis->board, hint->move)),
        replies == 0
            ? "It is the last stone, and there is no other move."
            : phrase("To keep the win, %s must then find %s: %s.", hint->rival_within,
                     replies == 1 ? "the one right reply" : phrase("one of %zu replies", replies),
                     say_winning_moves(after)));
}

const char *nim_hint_move(Hint *hint) {
    Position next;
    position_copy_after(&next, hint->analysis->board, hint->move);
    const Analysis after = analyse(&next);
    hint->emphasis.table = TABLE_FULL;
    const char *text =
        hint->analysis->verdict.won ? say_winning_move(hint, &after) : say_best_try(hint, &after);
    position_finish(&next);
    return text;
}
