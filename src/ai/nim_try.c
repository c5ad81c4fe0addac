/* In a lost Nim position, the move that sets the hardest problem. */
#include "ai/pairs.h"
#include "ai/strategy.h"

enum {
    SMALL_TAKE = 16,     /* up to here every amount is weighed */
    SAMPLES = 8,         /* amounts weighed on a larger heap */
    WORK_BUDGET = 32768, /* amounts weighed, times heaps: keeps the largest board instant */
};

/* Lower is harder to answer; earlier entries matter more. */
enum { ENDS_GAME, ALLOWS_COPYING, MAKES_PAIR, REPLIES, STONES_TAKEN, CRITERIA };
typedef struct {
    uint64_t by[CRITERIA];
} Ease;

typedef struct {
    Position board;
    Pairs pairs;
    Move best;
    Ease best_ease;
} Search;

static bool is_harder(const Ease *a, const Ease *b) {
    for (size_t i = 0; i < CRITERIA; i++) {
        if (a->by[i] != b->by[i]) {
            return a->by[i] < b->by[i];
        }
    }
    return false;
}

static void weigh(Search *search, Move move) {
    const uint64_t heap = search->board.values[move.index];
    const uint64_t left = heap - move.amount;
    position_play(&search->board, move);
    const Ease ease = {{
        [ENDS_GAME] = position_outcome(&search->board) != OUTCOME_OPEN,
        [ALLOWS_COPYING] = pairs_unpaired_after(&search->pairs, heap, left) <= 2,
        [MAKES_PAIR] = pairs_copies(&search->pairs, left) > 0,
        [REPLIES] = verdict_count_winning_moves(&search->board),
        [STONES_TAKEN] = move.amount,
    }};
    position_unplay(&search->board, move);
    if (search->best.index == NO_INDEX || is_harder(&ease, &search->best_ease)) {
        search->best = move;
        search->best_ease = ease;
    }
}

/* A large heap loses at least half of what may be taken, so that no game drags. */
static size_t weigh_heap(Search *search, size_t index) {
    const uint64_t most = rules_most_take(&search->board.rules, search->board.values[index]);
    const bool small = most <= SMALL_TAKE;
    const uint64_t stride = small ? 1 : most / 2 / SAMPLES;
    size_t weighed = 0;
    for (uint64_t take = small ? 1 : most - most / 2; take <= most; take += stride) {
        weigh(search, (Move){index, take});
        weighed++;
    }
    return weighed;
}

Move nim_best_try(const Position *position) {
    Search search = {.best = {.index = NO_INDEX}};
    position_copy(&search.board, position);
    pairs_init(&search.pairs, position);
    size_t work = 0;
    for (size_t i = 0; i < position->count && work < WORK_BUDGET; i++) {
        work += weigh_heap(&search, i) * position->count;
    }
    pairs_finish(&search.pairs);
    position_finish(&search.board);
    return search.best;
}
