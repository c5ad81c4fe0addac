#include "games/kayles/mirror.h"

#include <stdlib.h>

#include "ai/pairs.h"
#include "base/language.h"

/* The rows that have no twin. */
typedef struct {
    size_t count;
    size_t places[2];
    bool beside_twins;
} Loners;

static Loners find_loners(const Position *board) {
    size_t *twins = pairs_find_same_sizes(board);
    Loners loners = {0};
    for (size_t i = 0; i < board->count; i++) {
        loners.beside_twins = loners.beside_twins || twins[i] != NO_INDEX;
        if (board->piles[i] > 0 && twins[i] == NO_INDEX && loners.count++ < 2) {
            loners.places[loners.count - 1] = i;
        }
    }
    free(twins);
    return loners;
}

/* The move that makes every row one of a pair, or NO_MOVE. */
static Move find_mirror(const Analysis *analysis) {
    const Loners loners = find_loners(analysis->board);
    const uint64_t first = analysis->board->piles[loners.places[0]];
    if (loners.count != 2) {
        return loners.count == 1 ? (Move){loners.places[0], 2 - first % 2, (first - 1) / 2}
                                 : NO_MOVE;
    }
    const uint64_t second = analysis->board->piles[loners.places[1]];
    const uint64_t shorter = min_u64(first, second);
    const Move trim = {loners.places[first < second], max_u64(first, second) - shorter, shorter};
    return trim.amount <= 2 ? trim : NO_MOVE;
}

static bool fits(const Analysis *analysis) {
    return find_loners(analysis->board).count == 0 || move_exists(find_mirror(analysis));
}

static const char *say_loners(const Loners *loners, const Position *board) {
    if (loners->count == 2) {
        return loners->beside_twins ? phrase(_("Compare rows %1$zu and %2$zu."),
                                             loners->places[0] + 1, loners->places[1] + 1)
                                    : _("Compare the two rows: one is a little longer.");
    }
    return loners->count == 0
               ? _("Every row has a twin.")
               : phrase(board->piles[loners->places[0]] > 2 ? _("Look at the middle of row %zu.")
                                                            : _("Look at row %zu."),
                        loners->places[0] + 1);
}

static const char *look(const Hint *hint) {
    const Loners loners = find_loners(hint->analysis->board);
    return PARAGRAPH(

        loners.beside_twins ? _("Rows of the same length are twins. Twins cancel out, because a "
                                "move in one can be copied in the other.")
                            : "",
        say_loners(&loners, hint->analysis->board));
}

static const char *idea(const Hint *hint) {
    const Move move = find_mirror(hint->analysis);
    if (!move_exists(move)) {
        return phrase(_("With nothing but twins, %s can copy every move of yours, and knock down "
                        "the last pin."),
                      hint->rival_within);
    }
    const Loners loners = find_loners(hint->analysis->board);
    const bool clears = hint->analysis->board->piles[move.place] == move.amount;
    if (clears && !loners.beside_twins) {
        return _("The last pin wins, and one move can clear that row.");
    }
    return phrase(loners.count == 2 ? _("If those two were equal, you could copy every move that "
                                        "%s makes, and knock down the last pin.")
                  : clears ? _("If that row were gone, you could copy every move that %s makes, "
                               "and knock down the last pin.")
                           : _("Knock out the middle, and two equal rows remain. Then you can copy "
                               "every move that %s makes, and knock down the last pin."),
                  hint->rival_within);
}

static const char *leaving(const Analysis *after) {
    const Move move = find_mirror(after);
    if (find_loners(after->board).count == 2) {
        return _("That leaves two rows that the next player can make into twins.");
    }
    return move_exists(move) ? phrase(_("That leaves a row of %s with no twin."),
                                      digits(after->board->piles[move.place]))
                             : _("That leaves every row with a twin.");
}

const Shortcut kayles_mirror = {
    fits,
    PICTURE_MIRROR,
    look,
    idea,
    leaving,
    .easy_finish = N_("From here you only have to copy each of the computer's moves."),
    .lead = find_mirror};
