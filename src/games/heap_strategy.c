/* Winning a rule on heaps, and dealing its boards. A winning move leaves parts that are together
 * worth what the other heaps are. */
#include "ai/analysis.h"
#include "ai/grundy.h"
#include "base/language.h"
#include "base/memory.h"
#include "games/heap_table.h"

enum { LEAST_PERIOD_SEARCH = 10000, SIZES_PER_STEP = 2 };

static HeapTable *table_up_to(const Rules *rules, uint64_t heap) {
    HeapTable *table = heap_table_of(rules);
    if (heap >= table->sizes.count && table->period.length == 0 &&
        !heap_table_extend(table, heap)) {
        memory_give_up("a heap is beyond its table of values");
    }
    return table;
}

static uint64_t value_of(const Rules *rules, uint64_t place, uint64_t heap) {
    const HeapRule *rule = heap_rule_of(rules);
    (void)place;
    if (rule->value != NULL) {
        return rule->value(rules, heap);
    }
    const HeapTable *table = table_up_to(rules, heap);
    const bool is_listed = heap < table->sizes.count;
    return table->sizes.values[is_listed ? heap : period_reduce(table->period, heap)];
}

static bool admits(const Rules *rules, const uint64_t *heaps, size_t count, Error *error) {
    const HeapRule *rule = heap_rule_of(rules);
    const uint64_t limit = rule->value != NULL ? rule->largest : rule->regular_up_to;
    uint64_t largest = 0;
    for (size_t i = 0; i < count; i++) {
        largest = max_u64(largest, heaps[i]);
    }
    if (limit > 0 && largest > limit) {
        return error_set(error, _("a heap of %1$s is too large for this rule; the limit is %2$s"),
                         digits(largest), digits(limit));
    }
    return rule->value != NULL || heap_table_extend(heap_table_of(rules), largest) ||
           error_set(error,
                     _("a heap of %1$s is too large for this rule: its values are worked out up to "
                       "%2$zu, and prove no period by then"),
                     digits(largest), heap_table_of(rules)->sizes.count - 1);
}

static bool find_period(const Rules *rules, uint64_t upto, Period *period, Error *error) {
    *period = (Period){0};
    if (!admits(rules, &upto, 1, error)) {
        return false;
    }
    const HeapRule *rule = heap_rule_of(rules);
    if (rule->period != NULL) {
        *period = rule->period(rules);
    } else if (rule->is_octal) {
        HeapTable *table = heap_table_of(rules);
        heap_table_extend(table, rule->is_take_set ? TAKE_SET_MOST_SIZE : LEAST_PERIOD_SEARCH);
        heap_table_seek_period(table);
        *period = table->period;
    }
    return true;
}

/* The least left part, from that of a move that does not win, which may still give one that does.
 * While both parts are long enough to repeat, one period without a win rules out the rest of that
 * stretch, however large the heap. */
static uint64_t skip_parts(const HeapTable *table, uint64_t heap, Move from, Move failed,
                           uint64_t target) {
    const Period period = table->period;
    const uint64_t edge = period.from + heap_table_most_taken(table) + 1;
    if (period.length > 0 && failed.detail >= max_u64(from.detail + 1, edge) + period.length &&
        heap - failed.detail - failed.amount > edge) {
        return heap - edge;
    }
    return failed.detail > 0 ? heap_table_next_split(table, heap, failed.detail, target) : 0;
}

/* Where there is a table, it soon tells whether any move will do, and which splits to pass over. */
static Move search_moves(const Position *board, Move from, uint64_t target) {
    const uint64_t heap = board->piles[from.place];
    const HeapTable *table =
        heap_rule_of(&board->rules)->value == NULL ? table_up_to(&board->rules, heap) : NULL;
    if (table != NULL && !heap_table_reaches(table, heap, target)) {
        return NO_MOVE;
    }
    for (Move move = from; move_exists(move = heap_move_from(board, move));) {
        const uint64_t right = heap - move.detail - move.amount;
        if ((analysis_worth(board, 0, move.detail) ^ analysis_worth(board, 0, right)) == target) {
            return move;
        }
        const uint64_t first = table != NULL ? skip_parts(table, heap, from, move, target) : 0;
        move = first > move.detail ? (Move){move.place, 0, first}
                                   : (Move){move.place, move.amount + 1, move.detail};
    }
    return NO_MOVE;
}

static Move win_at(const Analysis *won, size_t place, Move last) {
    const Position *board = won->board;
    const HeapRule *rule = heap_rule_of(&board->rules);
    const uint64_t target =
        xor_target(&won->tally, analysis_worth_at(board, place), board->rules.misere);
    const Move from = {place, move_exists(last) ? last.amount + 1 : 0, last.detail};
    return rule->move_to_value != NULL
               ? rule->move_to_value(&board->rules, board->piles[place], from, target)
               : search_moves(board, from, target);
}

/* Finding the wins means going through a heap's moves, unless they are few, or a formula or a row's
 * table soon rules them out. */
static uint64_t step_cost(const Position *board) {
    const HeapRule *rule = heap_rule_of(&board->rules);
    const bool is_cheap = rule->is_in_a_row || (rule->is_take_set && rule->regular_up_to == 0);
    return is_cheap ? 0 : position_largest(board) / SIZES_PER_STEP;
}

const Strategy heap_strategy = {
    GRUNDY_STRATEGY,  .worth = value_of,      .admits = admits, .find_period = find_period,
    .win_at = win_at, .step_cost = step_cost,
};

/* A heap that has no move would be no part of the game. */
static uint64_t deal_heap(const Rules *rules, size_t place, uint64_t largest, Random *random) {
    const uint64_t least = dealer_least_pile(rules);
    uint64_t heap = 0;
    const Position alone = POSITION_OF_ONE(*rules, &heap);
    (void)place;
    do {
        heap = least - 1 + random_between(random, 1, largest);
    } while (position_is_over(&alone));
    return heap;
}

const Dealing heap_dealing = {
    .shapes = {{2, 3, 8}, {3, 3, 12}, {4, 5, 16}},
    .deal_pile = deal_heap,
    .is_good_start = grundy_is_good_start,
    .rounds = {{2, 2, 7}, {3, 3, 6}, {3, 3, 9}, {3, 3, 12}, {4, 4, 12}},
};
