#include "coach/ideas.h"

#include <stdlib.h>
#include <string.h>

#include "ai/analysis.h"
#include "ai/pairs.h"

/* These keep a move instant on the largest board. */
enum { MOST_PILES_IN_SIGHT = 8, MOST_WINS_TRIED = 32 };
enum { LARGEST_SMALL_HEAP = 7 };

/* Whether the game is over within so many moves, if the winner hurries and the loser delays. On a
 * board that lasts longer, the loser's first move usually shows it. */
/* NOLINTNEXTLINE(misc-no-recursion): a game tree is recursive, and `moves` bounds it. */
static bool ends_within(const Analysis *analysis, int moves) {
    const Position *board = analysis->board;
    if (position_is_over(board) || moves == 0 || analysis->tally.filled > MOST_PILES_IN_SIGHT) {
        return position_is_over(board);
    }
    const bool hurries = analysis->won;
    bool ends = !hurries;
    for (Move move = NO_MOVE;
         ends != hurries && move_exists(move = hurries ? analysis_next_win(analysis, move)
                                                       : position_next_move(board, move));) {
        Position next;
        position_copy_after(&next, board, move);
        const Analysis after = analyse(&next);
        ends = ends_within(&after, moves - 1);
        position_finish(&next);
    }
    return ends;
}

static bool is_over(const Analysis *lost) {
    return position_is_over(lost->board);
}

static bool ends_next_turn(const Analysis *lost) {
    return ends_within(lost, 2);
}

static bool ends_soon(const Analysis *lost) {
    return ends_within(lost, 4);
}

static bool has_one_heap(const Analysis *lost) {
    return lost->tally.filled <= 1;
}

static bool has_two_heaps(const Analysis *lost) {
    return lost->tally.filled <= 2;
}

static uint64_t largest_without_twin(const Position *board) {
    size_t *twins = pairs_find_same_sizes(board);
    uint64_t largest = 0;
    for (size_t i = 0; i < board->count; i++) {
        largest = max_u64(largest, twins[i] == NO_INDEX ? board->piles[i] : 0);
    }
    free(twins);
    return largest;
}

static bool has_only_twins(const Analysis *lost) {
    return largest_without_twin(lost->board) == 0;
}

/* No other heaps of 3 or fewer balance without being twins. */
static bool has_one_two_three(const Analysis *lost) {
    return largest_without_twin(lost->board) <= 3;
}

static bool has_small_heaps(const Analysis *lost) {
    return position_largest(lost->board) <= LARGEST_SMALL_HEAP;
}

static bool has_nothing_of_worth(const Analysis *lost) {
    return analysis_count_won_piles(lost->board) == 0;
}

/* In a game that has groups of its own. */
static bool is_one_group(const Analysis *lost) {
    const uint64_t stones = lost->board->piles[0];
    return stones == 0 || coach_of(lost->board)->biggest_group(stones) == stones;
}

static bool is_any_trap(const Analysis *lost) {
    (void)lost;
    return true;
}

static const Idea every_idea[] = {
    {"last-move", is_over, 0},
    {"next-turn", ends_next_turn, 0},
    {"endgame", ends_soon, 0},
    {"one-heap", has_one_heap, 0},
    {"two-heaps", has_two_heaps, 2},
    {"twins", has_only_twins, 0},
    {"one-two-three", has_one_two_three, 0},
    {"small-heaps", has_small_heaps, 0},
    {"nothing-of-worth", has_nothing_of_worth, 0},
    {"one-group", is_one_group, 0},
    {"everything", is_any_trap, 0},
};

const Idea *idea_named(const char *name) {
    for (size_t i = 0; i < COUNT_OF(every_idea); i++) {
        if (strcmp(name, every_idea[i].name) == 0) {
            return &every_idea[i];
        }
    }
    return NULL;
}

bool idea_sees_trap(const Idea *idea, const Analysis *analysis) {
    return !analysis->won && idea->recognises(analysis);
}

/* Whether this legal move leaves a trap that the idea recognises. */
static bool idea_explains(const Idea *idea, const Position *board, Move move) {
    Position next;
    position_copy_after(&next, board, move);
    const Analysis after = analyse(&next);
    const bool explains = idea_sees_trap(idea, &after);
    position_finish(&next);
    return explains;
}

/* The hints lead to the simplest win, so that comes first. */
Move idea_find_win(const Idea *idea, const Analysis *analysis) {
    if (!move_exists(analysis->move)) {
        return NO_MOVE;
    }
    const Move simplest = hint_move(analysis);
    if (idea_explains(idea, analysis->board, simplest)) {
        return simplest;
    }
    Move move = analysis_next_win(analysis, NO_MOVE);
    for (size_t tried = 0; move_exists(move) && tried < MOST_WINS_TRIED; tried++) {
        if (idea_explains(idea, analysis->board, move)) {
            return move;
        }
        move = analysis_next_win(analysis, move);
    }
    return NO_MOVE;
}

const Idea *ideas_find_for_board(const Ideas *ideas, const Analysis *analysis) {
    for (size_t i = 0; i < ideas->count; i++) {
        if (idea_sees_trap(ideas->known[i], analysis) ||
            move_exists(idea_find_win(ideas->known[i], analysis))) {
            return ideas->known[i];
        }
    }
    return NULL;
}

const Idea *ideas_find_for_move(const Ideas *ideas, const Position *board, Move move) {
    for (size_t i = 0; i < ideas->count; i++) {
        if (idea_explains(ideas->known[i], board, move)) {
            return ideas->known[i];
        }
    }
    return NULL;
}
