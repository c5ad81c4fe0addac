#include "ai/search.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/language.h"
#include "base/long_work.h"
#include "base/lookup.h"
#include "base/memory.h"

/* The length of a game. Its strategy says which moves win, so the winner tries only those. */

enum { MOST_DEPTH = 2000, VISIT_COST = 2, UNKNOWN = -1 };
static const uint64_t quintillion = UINT64_C(1000000000000000000);

typedef struct {
    Position board;
    uint64_t budget;
    HashMap lengths; /* by fingerprint */
} LengthSearch;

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
static int count_moves(LengthSearch *search, int depth) {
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
    int best = analysis.won ? MOST_DEPTH : 0;
    for (Move move = NO_MOVE; move_exists(move = analysis_next_choice(&analysis, move));) {
        const Edit edit = position_play(&search->board, move);
        const int after = count_moves(search, depth + 1);
        position_unplay(&search->board, &edit);
        if (after == UNKNOWN) {
            return UNKNOWN;
        }
        best = analysis.won ? min_int(best, after + 1) : max_int(best, after + 1);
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
    LengthSearch search = {.budget = budget};
    position_copy(&search.board, board);
    const int moves = count_moves(&search, 0);
    position_finish(&search.board);
    hash_map_finish(&search.lengths);
    return (Length){.known = moves != UNKNOWN, .rest = (uint64_t)max_int(moves, 0)};
}

/* Plain search. */

/* The longest win that each learner sees, and that a good start outlasts, in both sides' moves. */
enum { EASY_SIGHT = 1, MEDIUM_SIGHT = 3, SHORTEST_GOOD_GAME = 3 };

/* When the winner hurries and the loser delays. */
typedef struct {
    bool won;
    size_t moves;
} Ending;

#define BEING_SEARCHED SIZE_MAX

typedef struct {
    Position board;
    HashMap *known; /* each ending, as twice its moves and 1 if it is won */
    LongWork work;
} Search;

static bool is_better(Ending one, Ending other) {
    if (one.won != other.won) {
        return one.won;
    }
    return one.won ? one.moves < other.moves : one.moves > other.moves;
}

static MoveList list_all_moves(const Position *board) {
    MoveList moves = {0};
    for (size_t place = 0; place < board->count; place++) {
        position_list_moves(board, place, &moves);
    }
    return moves;
}

static Ending search_board(Search *search);

/* NOLINTNEXTLINE(misc-no-recursion): a game tree is recursive, and as deep as a small game. */
static Ending search_move(Search *search, Move move) {
    const Edit edit = position_play(&search->board, move);
    const Ending reply = search_board(search);
    position_unplay(&search->board, &edit);
    return (Ending){!reply.won, reply.moves + 1};
}

/* NOLINTNEXTLINE(misc-no-recursion): as above. */
static Ending search_board(Search *search) {
    const uint64_t key = position_fingerprint(&search->board);
    size_t known = 0;
    if (hash_map_get(search->known, key, &known)) {
        if (known == BEING_SEARCHED) {
            memory_give_up("a board of this game can come back, so plain search cannot solve it");
        }
        return (Ending){known % 2 == 1, known / 2};
    }
    long_work_note(&search->work, search->known->count, 0);
    hash_map_set(search->known, key, BEING_SEARCHED);
    const Outcome outcome = position_outcome(&search->board);
    const MoveList moves = outcome == OUTCOME_OPEN ? list_all_moves(&search->board) : (MoveList){0};
    Ending best = {.won = outcome == OUTCOME_MOVER_WON};
    for (size_t i = 0; i < moves.count; i++) {
        const Ending ending = search_move(search, moves.items[i]);
        best = is_better(ending, best) ? ending : best;
    }
    free(moves.items);
    hash_map_set(search->known, key, 2 * best.moves + best.won);
    return best;
}

/* What is found is kept until other rules are searched. The ending is that of the board, or of a
 * move on it unless that is NO_MOVE. */
static Ending find_ending(const Position *board, Move move) {
    static HashMap known;
    static Rules rules;
    if (!rules_equal(&rules, &board->rules)) {
        hash_map_finish(&known);
        rules = board->rules;
    }
    Search search = {.known = &known, .work.through = THROUGH_BOARDS};
    position_copy(&search.board, board);
    const Ending ending = move_exists(move) ? search_move(&search, move) : search_board(&search);
    long_work_end(&search.work);
    position_finish(&search.board);
    return ending;
}

static bool wins(const Position *board) {
    return find_ending(board, NO_MOVE).won;
}

static Length length(const Analysis *analysis) {
    return (Length){.known = true, .rest = find_ending(analysis->board, NO_MOVE).moves};
}

static Move win_at(const Analysis *won, size_t place, Move last) {
    Move move = move_exists(last) ? position_next_move(won->board, last)
                                  : position_least_at(won->board, place);
    while (move.place == place && !find_ending(won->board, move).won) {
        move = position_next_move(won->board, move);
    }
    return move.place == place ? move : NO_MOVE;
}

/* The quickest win, or the slowest loss. */
static Move best_move(const Analysis *analysis) {
    const Ending best = find_ending(analysis->board, NO_MOVE);
    Move move = position_next_move(analysis->board, NO_MOVE);
    while (is_better(best, find_ending(analysis->board, move))) {
        move = position_next_move(analysis->board, move);
    }
    return move;
}

static Move learner_move(const Analysis *analysis, Level level, Random *random) {
    const Ending ending = find_ending(analysis->board, NO_MOVE);
    if (ending.won && ending.moves <= (level == LEVEL_EASY ? EASY_SIGHT : MEDIUM_SIGHT)) {
        return analysis->move;
    }
    const MoveList moves = list_all_moves(analysis->board);
    const Move guess = moves.items[random_between(random, 1, moves.count) - 1];
    free(moves.items);
    return guess;
}

static bool is_good_start(const Analysis *analysis) {
    return find_ending(analysis->board, NO_MOVE).moves >= SHORTEST_GOOD_GAME;
}

const Strategy search_strategy = {
    .choose_win = best_move,
    .win_at = win_at,
    .best_try = best_move,
    .learner_move = learner_move,
    .board_wins = wins,
    .no_table = N_("this game has no table: it is solved by trying every move on the whole board"),
    .length = length,
};

const Dealing search_dealing = {
    .shapes = {{3, 3, 9}, {3, 4, 12}, {4, 5, 12}},
    .rounds = {{3, 3, 7}, {3, 3, 9}, {3, 3, 12}, {4, 4, 9}, {4, 4, 12}},
    .is_good_start = is_good_start,
};
