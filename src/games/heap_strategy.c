/* Winning a rule on heaps, and dealing its boards. A winning move leaves parts that are together
 * worth what the other heaps are. */
#include "ai/grundy.h"
#include "games/heap_game.h"

/* While both parts are long enough to repeat, one period without a win rules out the rest of that
 * stretch, however large the heap. */
static Move win_from(const Position *board, Move move, uint64_t target, const HeapFacts *facts) {
    const uint64_t heap = board->piles[move.place];
    const uint64_t edge = facts->period.from + facts->most_taken + 1;
    const uint64_t enough = max_u64(move.first + 1, edge) + facts->period.length;
    while (move_exists(move = heap_move_from(board, move))) {
        const uint64_t right = heap - move.first - move.amount;
        if ((analysis_worth(board, 0, move.first) ^ analysis_worth(board, 0, right)) == target) {
            return move;
        }
        const bool skips = facts->period.length > 0 && move.first >= enough && right > edge;
        move = skips ? (Move){move.place, 0, heap - edge}
                     : (Move){move.place, move.amount + 1, move.first};
    }
    return NO_MOVE;
}

/* A heap that cannot split has few moves, and needs no table to narrow them down. */
Move heap_win_at(const Analysis *won, size_t place, Move last) {
    const Position *board = won->board;
    const uint64_t target = analysis_worth_at(board, place) ^ won->tally.sum;
    const HeapFacts facts = board->rules.game->heap_rule->may_leave != NULL
                                ? heap_facts(&board->rules, board->piles[place])
                                : (HeapFacts){.reached = UINT64_MAX};
    if (target < 64 && !has_bit(facts.reached, (int)target)) {
        return NO_MOVE;
    }
    const Move from = {place, move_exists(last) ? last.amount + 1 : 0, last.first};
    return win_from(board, from, target, &facts);
}

const Strategy heap_strategy = {
    GRUNDY_STRATEGY,       .worth = heap_value,
    .admits = heap_admits, .find_period = heap_find_period,
    .win_at = heap_win_at,
};

static uint64_t deal_heap(const Rules *rules, size_t place, uint64_t largest, Random *random) {
    (void)place;
    return dealer_least_pile(rules) - 1 + random_between(random, 1, largest);
}

const Dealing heap_dealing = {
    .shapes = {{2, 3, 8}, {3, 3, 12}, {4, 5, 16}},
    .deal_pile = deal_heap,
    .is_good_start = grundy_is_good_start,
    .rounds = {{2, 2, 7}, {3, 3, 6}, {3, 3, 9}, {3, 3, 12}, {4, 4, 12}},
};
