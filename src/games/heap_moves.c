/* The moves of a rule on heaps, in the order in which the cursor goes through them. */
#include "games/heap_game.h"
#include "games/moves.h"

static const HeapRule *rule_of(const Position *board) {
    return heap_rule_of(&board->rules);
}

bool heap_may_leave(const Rules *rules, uint64_t take, uint64_t left, uint64_t right) {
    const HeapRule *rule = heap_rule_of(rules);
    const uint64_t smaller = min_u64(left, right);
    if ((take == 0 && smaller == 0) || (left > 0 && right == 0 && !rule->is_in_a_row)) {
        return false;
    }
    return rule->may_leave != NULL ? rule->may_leave(rules, take, smaller, max_u64(left, right))
                                   : left == 0;
}

static bool allows(const Position *board, Move move) {
    const uint64_t heap = board->piles[move.place];
    return move.detail < heap && move.amount <= heap - move.detail && move.amount != NO_TAKE &&
           rule_of(board)->least_take(&board->rules, heap, move.amount) == move.amount &&
           heap_may_leave(&board->rules, move.amount, move.detail,
                          heap - move.detail - move.amount);
}

/* A heap that is cleared keeps its number. */
static Edit edit(const Position *board, Move move) {
    const uint64_t heap = board->piles[move.place];
    const uint64_t right = heap - move.detail - move.amount;
    return (Edit){1,
                  {move.detail > 0 && right > 0
                       ? (Change){move.place, heap, 2, {move.detail, right}, move.detail}
                       : (Change){move.place, heap, 1, {move.detail + right}, move.detail}}};
}

Move heap_move_from(const Position *board, Move move) {
    const HeapRule *rule = rule_of(board);
    const uint64_t heap = board->piles[move.place];
    const uint64_t last = !heap_can_split(&board->rules) ? 0 : rule->is_in_a_row ? heap : heap / 2;
    for (; move.detail <= last && move.detail < heap; move.detail++, move.amount = 0) {
        const uint64_t spare = heap - move.detail - (rule->is_in_a_row ? 0 : move.detail);
        const uint64_t most = move.detail > 0 && rule->splits_take_nothing ? 0 : spare;
        for (; (move.amount = rule->least_take(&board->rules, heap, move.amount)) <= most &&
               move.amount != NO_TAKE;
             move.amount++) {
            if (heap_may_leave(&board->rules, move.amount, move.detail,
                               heap - move.detail - move.amount)) {
                return move;
            }
        }
    }
    return NO_MOVE;
}

static bool comes_before(Move move, Move bound) {
    return move_exists(move) &&
           (move.detail != bound.detail ? move.detail < bound.detail : move.amount < bound.amount);
}

/* The last move before `bound`, or else the first. A rule lists its moves only forwards, so this is
 * a binary search. */
static Move move_before(const Position *board, Move bound) {
    Move move = {.place = bound.place};
    uint64_t *const fields[] = {&move.detail, &move.amount};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        for (int bit = highest_bit(board->piles[move.place]); bit >= 0; bit--) {
            *fields[i] += bit_value(bit);
            *fields[i] -= comes_before(heap_move_from(board, move), bound) ? 0 : bit_value(bit);
        }
    }
    return heap_move_from(board, move);
}

static Move nudge(const Position *board, Move move, Nudge way) {
    const Move end = {move.place, UINT64_MAX, UINT64_MAX};
    Move next;
    if (way == NUDGE_LEAST) {
        next = heap_move_from(board, (Move){.place = move.place});
    } else if (way == NUDGE_MORE) {
        next = heap_move_from(board, (Move){move.place, move.amount + 1, move.detail});
        next = move_exists(next) ? next : allows(board, move) ? move : move_before(board, end);
    } else {
        next = move_before(board, way == NUDGE_MOST ? end : move);
    }
    return move_exists(next) ? next : (Move){.place = move.place};
}

const GameRules heap_rules = {
    .allows = allows,
    .edit = edit,
    .nudge = nudge,
    .move_for = moves_for_cut,
    .aim = moves_aim_at_only_pile,
    .fingerprint = moves_fingerprint,
};
