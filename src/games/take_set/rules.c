/* Nim with a take set: only the listed amounts may be taken. Whoever cannot move loses. */
#include "games/registry.h"
#include "games/take_set/subtraction.h"
#include "state/notation.h"

static bool admits(const Rules *rules, const uint64_t *heaps, size_t count, Error *error) {
    for (size_t i = 0; i < count; i++) {
        if (heaps[i] > SIEVE_LIMIT) {
            return sieve_period(rules->takes).length > 0 ||
                   error_set(error,
                             "a heap of %s is too large for this take set: its values are worked "
                             "out up to %d, and prove no period by then",
                             digits(heaps[i]), SIEVE_LIMIT);
        }
    }
    return true;
}

static bool is_listed(const TakeSet *takes, uint64_t amount) {
    for (size_t i = 0; i < takes->count; i++) {
        if (takes->amounts[i] >= amount) {
            return takes->amounts[i] == amount;
        }
    }
    return false;
}

static bool allows(const Position *board, Move move) {
    return move.amount <= board->piles[move.place] && is_listed(board->rules.takes, move.amount);
}

static Move nudge(const Position *board, Move move, Nudge way) {
    const TakeSet *takes = board->rules.takes;
    Move next = {.place = move.place};
    for (size_t i = 0; i < takes->count && takes->amounts[i] <= board->piles[move.place]; i++) {
        const bool arrived = way == NUDGE_LEAST ||
                             (way == NUDGE_MORE && next.amount > move.amount) ||
                             (way == NUDGE_FEWER && takes->amounts[i] >= move.amount);
        if (i > 0 && arrived) {
            break;
        }
        next.amount = takes->amounts[i];
    }
    return next;
}

static const char *refusal(const Position *board, Move move) {
    const size_t heap = move.place + 1;
    if (move.place >= board->count) {
        return notation_no_such_place(board, "heap", move);
    }
    if (board->piles[move.place] < board->rules.takes->amounts[0]) {
        return phrase("Heap %zu has too few stones for any move.", heap);
    }
    return is_listed(board->rules.takes, move.amount)
               ? phrase("Heap %zu has only %s.", heap, counted(board->piles[move.place], "stone"))
               : phrase("A move must take %s.", take_set_say(board->rules.takes));
}

static const GameRules rules = {position_last_move_wins,   allows, position_edit_heap, nudge,
                                position_aim_at_only_pile, admits};

static const Notation notation = {
    NOTATION_OF_HEAPS,
    .dead_start = "no heap is large enough for any amount in the set, so there is no move",
    .refusal = refusal,
};

const Game take_set_game = {
    .id = 2,
    .name = "take-set",
    .style = BOARD_HEAPS,
    .usual_opponent = LEVEL_PERFECT,
    .usual_takes = &(const TakeSet){3, {1, 3, 4}},
    .plays_as = &nim_game,
    .rules = &rules,
    .notation = &notation,
    .strategy = &take_set_strategy,
    .words = &take_set_words,
};
