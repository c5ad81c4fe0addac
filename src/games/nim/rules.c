/* Nim: take stones from one heap. The last stone wins, or in misère loses. */
#include "games/nim/nim.h"
#include "games/registry.h"
#include "state/notation.h"

static Outcome outcome(const Position *board) {
    for (size_t i = 0; i < board->count; i++) {
        if (board->piles[i] > 0) {
            return OUTCOME_OPEN;
        }
    }
    return board->rules.misere ? OUTCOME_MOVER_WON : OUTCOME_MOVER_LOST;
}

static bool allows(const Position *board, Move move) {
    return move.amount > 0 && move.amount <= nim_most_take(&board->rules, board->piles[move.place]);
}

static Move nudge(const Position *board, Move move, Nudge way) {
    return position_nudge_amount(move, way, nim_most_take(&board->rules, board->piles[move.place]));
}

static const char *refusal(const Position *board, Move move) {
    const size_t heap = move.place + 1;
    if (move.place >= board->count) {
        return notation_no_such_place(board, "heap", move);
    }
    const uint64_t stones = board->piles[move.place];
    if (stones == 0 || move.amount == 0) {
        return stones == 0 ? phrase("Heap %zu is empty.", heap)
                           : "A move must take at least 1 stone.";
    }
    return nim_most_take(&board->rules, stones) < stones
               ? phrase("A move may take at most %s.", counted(board->rules.max_take, "stone"))
               : phrase("Heap %zu has only %s.", heap, counted(stones, "stone"));
}

static const GameRules rules = {
    outcome, allows, position_edit_heap, nudge, position_aim_at_only_pile, position_admits_any};

static const Notation notation = {
    NOTATION_OF_HEAPS,
    .dead_start = "there are no stones at all; give a heap of 1 or more",
    .refusal = refusal,
};

const Game nim_game = {
    .id = 0,
    .name = "nim",
    .style = BOARD_HEAPS,
    .usual_opponent = LEVEL_PERFECT,
    .has_variants = true,
    .rules = &rules,
    .notation = &notation,
    .strategy = &nim_strategy,
    .words = &nim_words,
};
