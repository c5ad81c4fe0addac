/* The rules that beginners make up for themselves. Each works often enough to be believed. */
#include "base/language.h"
#include "games/nim/nim.h"
#include "games/nim/reason.h"

typedef struct {
    uint64_t others; /* the stones in the heaps that the move leaves alone */
    uint64_t largest_other;
    uint64_t left;
    bool makes_twin;
} Aftermath;

static Aftermath foresee(const Position *board, Move move) {
    Aftermath after = {.left = board->piles[move.place] - move.amount};
    for (size_t i = 0; i < board->count; i++) {
        if (i != move.place) {
            after.others += board->piles[i];
            after.largest_other = max_u64(after.largest_other, board->piles[i]);
            after.makes_twin =
                after.makes_twin || (after.left > 0 && board->piles[i] == after.left);
        }
    }
    return after;
}

/* A wrong amount from the right heap is another fault. */
static bool trusts_biggest(const Analysis *before, Move move, const Aftermath *after) {
    const uint64_t heap = before->board->piles[move.place];
    const uint64_t target = heap ^ before->tally.sum;
    return heap >= after->largest_other && (target > heap || target == after->left);
}

const char *nim_false_rules(const Analysis *before, Move move, Vocabulary vocabulary) {
    const Position *board = before->board;
    if (simplest_reason(before).kind != REASON_GROUPS || board->rules.misere ||
        nim_round(board) > 0) {
        return "";
    }
    const Aftermath after = foresee(board, move);
    const bool adds_up = 2 * max_u64(after.left, after.largest_other) == after.left + after.others;
    if (after.makes_twin) {
        return _("Making two heaps equal is not enough while other heaps remain.");
    }
    if (adds_up && after.left > 0) {
        return _("Were you making one heap the sum of the others? That does not always win.");
    }
    if (vocabulary == VOCABULARY_PLAIN) {
        return "";
    }
    if (move.amount == before->tally.sum) {
        return _("Were you taking as many stones as had no partner? That works only in a heap that "
                 "has all those groups.");
    }
    return trusts_biggest(before, move, &after)
               ? _("The biggest heap is not always the one to change.")
               : "";
}
