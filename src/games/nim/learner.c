/* Nim as people play it while they learn: they steer for the lost positions that they know by
 * sight, and otherwise guess. Every such position is reached by a winning move, so it is enough
 * to look for them among those. */
#include "ai/analysis.h"
#include "ai/opponent.h"
#include "ai/pairs.h"
#include "games/nim/nim.h"

enum {
    GUESSES = 12,    /* moves looked at before one is played regardless */
    KNOWN_HEAPS = 3, /* medium knows small positions such as 1-2-3 and 1-4-5 */
    KNOWN_STONES = 10,
    KNOWN_ROUNDS = 3, /* and counts back this many rounds under a take limit */
};

/* What one round takes from a lost position that is about to end, and the misère stone over. */
static uint64_t stones_in_rounds(const Rules *rules, uint64_t rounds) {
    const uint64_t limit = min_u64(nim_limit(rules), UINT32_MAX);
    return rounds * (limit == 0 ? 2 : limit + 1) + (rules->misere ? 1 : 0);
}

static bool knows(const Analysis *analysis, const Pairs *pairs, Level level, Move move) {
    const Rules *rules = &analysis->board->rules;
    const uint64_t heap = analysis->board->piles[move.place];
    const uint64_t left = pairs->total - move.amount;
    const uint64_t heaps = analysis->tally.filled - (move.amount == heap ? 1 : 0);
    /* With 2 2 or less on the table, the end is two moves away at most. */
    if (left <= 4 || (heaps <= 2 && left <= stones_in_rounds(rules, 1))) {
        return true;
    }
    if (level == LEVEL_EASY) {
        return false;
    }
    return pairs_unpaired_after(pairs, heap, heap - move.amount) == 0 ||
           (heaps <= KNOWN_HEAPS &&
            left <= max_u64(KNOWN_STONES, stones_in_rounds(rules, KNOWN_ROUNDS)));
}

static Move find_known_move(const Analysis *analysis, Level level) {
    Pairs pairs;
    pairs_init(&pairs, analysis->board);
    Move move = analysis_next_win(analysis, NO_MOVE);
    while (move_exists(move) && !knows(analysis, &pairs, level, move)) {
        move = analysis_next_win(analysis, move);
    }
    pairs_finish(&pairs);
    return move;
}

static bool looks_safe(const Position *board, Level level, Move move) {
    Position next;
    position_copy_after(&next, board, move);
    const Analysis after = analyse(&next);
    const bool safe = position_outcome(&next) != OUTCOME_MOVER_WON &&
                      !move_exists(find_known_move(&after, level));
    position_finish(&next);
    return safe;
}

Move nim_learner_move(const Analysis *analysis, Level level, Random *random) {
    const Position *board = analysis->board;
    Move move = find_known_move(analysis, level);
    bool content = move_exists(move);
    for (int guess = 0; guess < GUESSES && !content; guess++) {
        move = opponent_guess(board, random);
        move.amount = random_between(random, 1, position_nudge(board, move, NUDGE_MOST).amount);
        content = looks_safe(board, level, move);
    }
    return move;
}
