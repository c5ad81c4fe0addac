#include "ai/length.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/phrase.h"

enum { MOST_DEPTH = 2000, PILES_PER_SLOT = 2, LEAST_SLOTS = 64, UNKNOWN = -1 };
static const uint64_t quintillion = UINT64_C(1000000000000000000);

typedef struct {
    uint64_t key; /* 0 in a free slot */
    int moves;
} Finding;

typedef struct {
    Position board;
    uint64_t budget;
    Finding *findings; /* never full: each one costs more than PILES_PER_SLOT of the budget */
    size_t slots;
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

/* The order of the piles makes no difference to the length. */
static Finding *look_up(const Search *search, uint64_t *key) {
    *key = 0;
    for (size_t i = 0; i < search->board.count; i++) {
        *key += search->board.vacant[i] ? 0 : random_mix(1, search->board.piles[i]);
    }
    *key |= 1;
    size_t slot = (size_t)(*key >> 1) % search->slots;
    while (search->findings[slot].key != 0 && search->findings[slot].key != *key) {
        slot = (slot + 1) % search->slots;
    }
    return &search->findings[slot];
}

static Move next_move(const Analysis *analysis, Move last) {
    if (analysis->verdict.won) {
        return analysis_next_win(analysis, last);
    }
    const Move more = move_exists(last) ? position_nudge(analysis->board, last, NUDGE_MORE) : last;
    return move_equals(more, last) ? position_seek(analysis->board, last.place + 1, 1) : more;
}

/* NOLINTNEXTLINE(misc-no-recursion): a game tree is recursive, and MOST_DEPTH bounds it. */
static int count_moves(Search *search, int depth) {
    const uint64_t cost = search->board.count + PILES_PER_SLOT;
    if (search->budget < cost || depth == MOST_DEPTH) {
        return UNKNOWN;
    }
    search->budget -= cost;
    uint64_t key = 0;
    const Finding *known = look_up(search, &key);
    if (known->key != 0 || position_is_over(&search->board)) {
        return known->moves;
    }
    const Analysis analysis = analyse(&search->board);
    int best = analysis.verdict.won ? MOST_DEPTH : 0;
    for (Move move = NO_MOVE; move_exists(move = next_move(&analysis, move));) {
        const Edit edit = position_play(&search->board, move);
        const int after = count_moves(search, depth + 1);
        position_unplay(&search->board, &edit);
        if (after == UNKNOWN) {
            return UNKNOWN;
        }
        best = analysis.verdict.won ? min_int(best, after + 1) : max_int(best, after + 1);
    }
    Finding *free_slot = look_up(search, &key);
    *free_slot = (Finding){key, best};
    return best;
}

Length length_of(const Analysis *analysis, uint64_t budget) {
    const Position *board = analysis->board;
    const Length length = position_is_over(board) ? (Length){.known = true}
                                                  : board->rules.game->strategy->length(analysis);
    if (length.known) {
        return length;
    }
    Search search = {.budget = budget,
                     .slots = LEAST_SLOTS + (size_t)(budget / (board->count + 1))};
    search.findings = memory_new(search.slots, sizeof(Finding));
    position_copy(&search.board, board);
    const int moves = count_moves(&search, 0);
    position_finish(&search.board);
    free(search.findings);
    return (Length){.known = moves != UNKNOWN, .rest = (uint64_t)max_int(moves, 0)};
}
