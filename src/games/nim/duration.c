/* How long Nim lasts, where a formula is proved. docs/strategy.md has the proofs. */
#include "ai/analysis.h"
#include "ai/length.h"
#include "games/nim/nim.h"

/* One move, and then a move for each stone that the largest winning take leaves. */
static Length count_stones(const Analysis *analysis, bool hurries) {
    const Position *board = analysis->board;
    Move largest = NO_MOVE;
    for (Move move = NO_MOVE; hurries && move_exists(move = analysis_next_win(analysis, move));) {
        largest = move.amount > largest.amount ? move : largest;
    }
    Length length = {.known = true};
    for (size_t i = 0; i < board->count; i++) {
        length_add(&length, board->piles[i] - (i == largest.place ? largest.amount - 1 : 0));
    }
    return length;
}

/* The winner's moves are forced, and complete a group of K + 1 every second move. */
static Length count_rounds(const Position *board) {
    const uint64_t stones = position_largest(board) - (board->rules.misere ? 1 : 0);
    const uint64_t round = nim_limit(&board->rules) + 1;
    Length length = {.known = true};
    length_add(&length,
               2 * (stones / round) + (stones % round > 0 ? 1 : 0) + (board->rules.misere ? 1 : 0));
    return length;
}

Length nim_length(const Analysis *analysis) {
    const Position *board = analysis->board;
    const bool limited = nim_round(board) > 0;
    if (nim_most_take(&board->rules, position_largest(board)) == 1) {
        return count_stones(analysis, false);
    }
    if (!limited && !board->rules.misere) {
        return count_stones(analysis, analysis->verdict.won);
    }
    return limited && analysis->tally.filled == 1 ? count_rounds(board) : (Length){0};
}
