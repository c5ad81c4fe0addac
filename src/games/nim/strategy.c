/* How the computer plays Nim: perfectly, as a learner would, and when it is lost. */
#include "ai/analysis.h"
#include "ai/dealer.h"
#include "ai/grundy.h"
#include "ai/opponent.h"
#include "ai/pairs.h"
#include "ai/search.h"
#include "games/moves.h"
#include "games/nim/nim.h"

/* Perfect play, with or without misère and a limit. */

static uint64_t remainder_of(const Rules *rules, uint64_t place, uint64_t heap) {
    (void)place;
    return heap <= nim_limit(rules) ? heap : heap % (nim_limit(rules) + 1);
}

/* With no limit, a heap is worth its size. */
static Valuation valuation(const Rules *rules) {
    return nim_limit(rules) > 0 ? remainder_of : NULL;
}

/* A limit that no heap can pass wraps to a length of 0. */
static bool find_period(const Rules *rules, uint64_t upto, Period *period, Error *error) {
    (void)upto, (void)error;
    *period = (Period){.length = nim_limit(rules) > 0 ? nim_limit(rules) + 1 : 0};
    return true;
}

/* The player to move loses just when the nim-sum is 0. In misère that turns round once no heap is
 * worth more than 1. */
static bool tally_wins(const Tally *tally, const Rules *rules) {
    return xor_is_turned(tally, rules->misere) ? tally->sum == 0 : tally->sum != 0;
}

/* A heap has one winning move at most. */
static Move win_at(const Analysis *won, size_t place, Move last) {
    if (move_exists(last)) {
        return NO_MOVE;
    }
    const Rules *rules = &won->board->rules;
    const uint64_t worth = analysis_worth_at(won->board, place);
    const uint64_t target = xor_target(&won->tally, worth, rules->misere);
    if (target < worth) {
        return move_taking(place, worth - target);
    }
    /* Under a limit, a heap with a whole round to spare can wrap to a higher remainder. */
    if (target > worth && target <= nim_limit(rules) && won->board->piles[place] > worth) {
        return move_taking(place, nim_limit(rules) - (target - worth) + 1);
    }
    return NO_MOVE;
}

/* In a lost Nim position, the move that sets the hardest problem. */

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
        weigh(search, move_taking(place, take));
        weighed++;
    }
    return weighed;
}

static Move best_try(const Analysis *lost) {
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

/* Nim as people play it while they learn: they steer for the lost positions that they know by
 * sight, and otherwise guess. Every such position is reached by a winning move, so it is enough
 * to look for them among those. */

enum {
    GUESSES = 12,    /* moves looked at before one is played regardless */
    KNOWN_HEAPS = 3, /* medium knows small positions such as 1-2-3 and 1-4-5 */
    KNOWN_STONES = 10,
    KNOWN_ROUNDS = 3, /* and counts back this many rounds under a take limit */
};

/* The stones that so many rounds take, and in misère the one that is then left for the loser. */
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

static Move learner_move(const Analysis *analysis, Level level, Random *random) {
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

/* How long Nim lasts, where a formula is proved. docs/strategy.md has the proofs. */

/* One move, and then a move for each stone that the largest winning take leaves. */
static Length count_stones(const Analysis *analysis, bool hurries) {
    const Position *board = analysis->board;
    Move largest = NO_MOVE;
    for (Move move = NO_MOVE; hurries && move_exists(move = analysis_next_win(analysis, move));) {
        largest = move.amount > largest.amount ? move : largest;
    }
    Length length = {.known = true};
    for (size_t i = 0; i < board->count; i++) {
        length_add(&length, board->piles[i] - (i == largest.place ? largest.amount - 1 : 0));
    }
    return length;
}

/* The winner's moves are forced, and complete a group of K + 1 every second move. */
static Length count_rounds(const Position *board) {
    const uint64_t stones = position_largest(board) - (board->rules.misere ? 1 : 0);
    const uint64_t round = nim_limit(&board->rules) + 1;
    Length length = {.known = true};
    length_add(&length,
               2 * (stones / round) + (stones % round > 0 ? 1 : 0) + (board->rules.misere ? 1 : 0));
    return length;
}

static Length game_length(const Analysis *analysis) {
    const Position *board = analysis->board;
    const bool limited = nim_round(board) > 0;
    if (nim_most_take(&board->rules, position_largest(board)) == 1) {
        return count_stones(analysis, false);
    }
    if (!limited && !board->rules.misere) {
        return count_stones(analysis, analysis->won);
    }
    return limited && analysis->tally.filled == 1 ? count_rounds(board) : (Length){0};
}

const Strategy nim_strategy = {
    .valuation = valuation,
    .find_period = find_period,
    .tally_wins = tally_wins,
    .choose_win = grundy_choose_win,
    .win_at = win_at,
    .best_try = best_try,
    .learner_move = learner_move,
    .length = game_length,
};

/* No pair to begin with, and no win by making pairs: the player has to think. */
static bool is_good_start(const Analysis *analysis) {
    Pairs pairs;
    pairs_init(&pairs, analysis->board);
    bool good = pairs.unpaired == analysis->board->count;
    for (Move move = NO_MOVE; good && move_exists(move = analysis_next_win(analysis, move));) {
        const uint64_t heap = analysis->board->piles[move.place];
        good = pairs_unpaired_after(&pairs, heap, heap - move.amount) > 2;
    }
    pairs_finish(&pairs);
    return good;
}

const Dealing nim_dealing = {
    .shapes = {{3, 4, 9}, {4, 5, 15}, {6, 7, 27}},
    .is_good_start = is_good_start,
    .rounds = {{3, 3, 7}, {3, 3, 9}, {4, 4, 9}, {4, 4, 15}, {5, 5, 15}, {5, 5, 23}, {6, 6, 27}},
};
