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

static Edit edit(const Position *board, Move move) {
    const uint64_t heap = board->piles[move.place];
    return (Edit){move.place, 1, 1, {heap}, {heap - move.amount}};
}

static Move nudge(const Position *board, Move move, Nudge way) {
    const uint64_t most = nim_most_take(&board->rules, board->piles[move.place]);
    const uint64_t amounts[] = {
        [NUDGE_LEAST] = 1,
        [NUDGE_FEWER] = max_u64(move.amount, 2) - 1,
        [NUDGE_MORE] = move.amount + 1,
        [NUDGE_MOST] = most,
    };
    return (Move){.place = move.place, .amount = min_u64(amounts[way], most)};
}

/* With one heap left, the amount says it all. */
static bool aim(const Position *board, Move *move) {
    const Move first = position_seek(board, 0, 1);
    if (!move_exists(*move) && !move_exists(position_seek(board, first.place + 1, 1))) {
        move->place = move_exists(first) ? first.place : 0;
    }
    return move_exists(*move);
}

static const char *refusal(const Position *board, Move move) {
    const size_t heap = move.place + 1;
    if (move.place >= board->count) {
        return board->count == 1
                   ? phrase("There is no heap %zu: heap 1 is the only one.", heap)
                   : phrase("There is no heap %zu: choose from 1 to %zu.", heap, board->count);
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

static const GameRules rules = {outcome, allows, edit, nudge, aim};

static const Notation notation = {
    .board_label = "Heaps:",
    .forms = {"take {amount} from heap {place}", "{place} {amount}", "take {amount} from {place}",
              "{amount}"},
    .syntax = "HEAP TAKE",
    .not_a_move = "give the heap and then how many, such as 1 2",
    .json = "\"heap\": {place}, \"take\": {amount}",
    .answers = {"A", "B"},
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
