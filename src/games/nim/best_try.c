/* In a lost Nim position, the move that sets the hardest problem. */
#include "ai/analysis.h"
#include "ai/pairs.h"
#include "games/nim/nim.h"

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
} TrySearch;

static bool is_harder(const Ease *a, const Ease *b) {
    for (size_t i = 0; i < CRITERIA; i++) {
        if (a->by[i] != b->by[i]) {
            return a->by[i] < b->by[i];
        }
    }
    return false;
}

static void weigh(TrySearch *search, Move move) {
    const Edit edit = position_play(&search->board, move);
    const Analysis after = analyse(&search->board);
    const Ease ease = {{
        [ENDS_GAME] = after.tally.filled == 0,
        [ALLOWS_COPYING] = pairs_unpaired_after(&search->pairs, edit.changes[0].before,
                                                edit.changes[0].after[0]) <= 2,
        [MAKES_PAIR] = pairs_copies(&search->pairs, edit.changes[0].after[0]) > 0,
        [REPLIES] = analysis_count_wins(&after),
        [STONES_TAKEN] = move.amount,
    }};
    position_unplay(&search->board, &edit);
    if (!move_exists(search->best) || is_harder(&ease, &search->best_ease)) {
        search->best = move;
        search->best_ease = ease;
    }
}

/* A large heap loses at least half of what may be taken, so that no game drags. */
static size_t weigh_heap(TrySearch *search, size_t place) {
    const uint64_t most = nim_most_take(&search->board.rules, search->board.piles[place]);
    const bool small = most <= SMALL_TAKE;
    const uint64_t stride = small ? 1 : most / 2 / SAMPLES;
    size_t weighed = 0;
    for (uint64_t take = small ? 1 : most - most / 2; take <= most; take += stride) {
        weigh(search, (Move){.place = place, .amount = take});
        weighed++;
    }
    return weighed;
}

Move nim_best_try(const Analysis *lost) {
    const Position *board = lost->board;
    TrySearch search = {.best = NO_MOVE};
    position_copy(&search.board, board);
    pairs_init(&search.pairs, board);
    size_t work = 0;
    for (size_t i = 0; i < board->count && work < WORK_BUDGET; i++) {
        work += weigh_heap(&search, i) * board->count;
    }
    pairs_finish(&search.pairs);
    position_finish(&search.board);
    return search.best;
}
