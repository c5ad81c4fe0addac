#include "ai/length.h"

#include <inttypes.h>

#include "ai/analysis.h"
#include "base/lookup.h"

enum { MOST_DEPTH = 2000, VISIT_COST = 2, UNKNOWN = -1 };
static const uint64_t quintillion = UINT64_C(1000000000000000000);

typedef struct {
    Position board;
    uint64_t budget;
    HashMap lengths; /* by fingerprint */
} Search;

void length_add(Length *length, uint64_t moves) {
    length->rest += moves % quintillion;
    length->quintillions += moves / quintillion + length->rest / quintillion;
    length->rest %= quintillion;
}

const char *length_digits(Length length) {
    return length.quintillions > 0
               ? phrase("%" PRIu64 "%018" PRIu64, length.quintillions, length.rest)
               : digits(length.rest);
}

uint64_t length_cost_by_size(const Position *board) {
    enum { LARGEST_SEARCHED = 250 };
    const uint64_t largest = position_largest(board);
    return largest <= LARGEST_SEARCHED ? largest : UINT64_MAX;
}

/* NOLINTNEXTLINE(misc-no-recursion): a game tree is recursive, and MOST_DEPTH bounds it. */
static int count_moves(Search *search, int depth) {
    const Strategy *strategy = search->board.rules.game->strategy;
    const uint64_t own = strategy->step_cost != NULL ? strategy->step_cost(&search->board) : 0;
    const uint64_t cost = search->board.count + VISIT_COST + min_u64(own, search->budget);
    if (search->budget < cost || depth == MOST_DEPTH) {
        return UNKNOWN;
    }
    search->budget -= cost;
    const uint64_t key = position_fingerprint(&search->board);
    size_t known = 0;
    if (hash_map_get(&search->lengths, key, &known) || position_is_over(&search->board)) {
        return (int)known;
    }
    const Analysis analysis = analyse(&search->board);
    int best = analysis.verdict.won ? MOST_DEPTH : 0;
    for (Move move = NO_MOVE; move_exists(move = analysis_next_choice(&analysis, move));) {
        const Edit edit = position_play(&search->board, move);
        const int after = count_moves(search, depth + 1);
        position_unplay(&search->board, &edit);
        if (after == UNKNOWN) {
            return UNKNOWN;
        }
        best = analysis.verdict.won ? min_int(best, after + 1) : max_int(best, after + 1);
    }
    hash_map_set(&search->lengths, key, (size_t)best);
    return best;
}

Length length_of(const Analysis *analysis, uint64_t budget) {
    const Position *board = analysis->board;
    const Strategy *strategy = board->rules.game->strategy;
    const bool over = position_is_over(board);
    const Length length =
        over || strategy->length == NULL ? (Length){.known = over} : strategy->length(analysis);
    if (length.known) {
        return length;
    }
    Search search = {.budget = budget};
    position_copy(&search.board, board);
    const int moves = count_moves(&search, 0);
    position_finish(&search.board);
    hash_map_finish(&search.lengths);
    return (Length){.known = moves != UNKNOWN, .rest = (uint64_t)max_int(moves, 0)};
}
