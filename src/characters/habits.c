/* The habits that a rival's file may name. */
#include <string.h>

#include "ai/analysis.h"
#include "ai/opponent.h"
#include "characters/rival.h"

static Move taking(const Position *board, size_t place, uint64_t count) {
    return position_move_for(board, (Cut){.place = place, .count = count});
}

static Move cut_to(const Position *board, size_t place, uint64_t size) {
    return size < board->piles[place] ? taking(board, place, board->piles[place] - size) : NO_MOVE;
}

/* Of the other piles that are smaller than `bound`; 0 if there is none. */
static uint64_t largest_below(const Position *board, size_t place, uint64_t bound) {
    uint64_t largest = 0;
    for (size_t i = 0; i < board->count; i++) {
        largest = max_u64(largest, i != place && board->piles[i] < bound ? board->piles[i] : 0);
    }
    return largest;
}

static Move take_least(const Analysis *analysis, size_t place) {
    return position_least_at(analysis->board, place);
}

static Move take_most(const Analysis *analysis, size_t place) {
    return position_nudge(analysis->board, take_least(analysis, place), NUDGE_MOST);
}

static Move level_with_next(const Analysis *analysis, size_t place) {
    return cut_to(analysis->board, place, largest_below(analysis->board, place, UINT64_MAX));
}

static Move make_a_twin(const Analysis *analysis, size_t place) {
    const Position *board = analysis->board;
    const uint64_t size = largest_below(board, place, board->piles[place]);
    return size > 0 ? cut_to(board, place, size) : NO_MOVE;
}

/* A total is odd just when the nim-sum is. */
static Move leave_even_total(const Analysis *analysis, size_t place) {
    return taking(analysis->board, place, has_bit(analysis->tally.sum, 0) ? 1 : 2);
}

static Move make_three_add_up(const Analysis *analysis, size_t place) {
    const Position *board = analysis->board;
    if (analysis->tally.filled != 3) {
        return NO_MOVE;
    }
    uint64_t others = 0;
    for (size_t i = 0; i < board->count; i++) {
        others += i != place ? board->piles[i] : 0;
    }
    const uint64_t difference = 2 * largest_below(board, place, UINT64_MAX) - others;
    if (others < board->piles[place]) {
        return cut_to(board, place, others);
    }
    return difference > 0 ? cut_to(board, place, difference) : NO_MOVE;
}

static Move take_nim_sum(const Analysis *analysis, size_t place) {
    return taking(analysis->board, place, analysis->tally.sum);
}

/* To one stone short of its biggest group, which so falls into all the smaller ones. */
static Move cave_in(const Analysis *analysis, size_t place) {
    return cut_to(analysis->board, place,
                  bit_value(highest_bit(analysis->board->piles[place])) - 1);
}

static Move leave_odd_singles(const Analysis *analysis, size_t place) {
    const uint64_t singles = analysis->tally.filled - analysis->tally.big;
    return analysis->board->piles[place] > 1
               ? cut_to(analysis->board, place, singles % 2 == 0 ? 1 : 0)
               : NO_MOVE;
}

static Move take_leftover(const Analysis *analysis, size_t place) {
    return taking(analysis->board, place, analysis_worth_at(analysis->board, place));
}

static Move clear_the_top(const Analysis *analysis, size_t place) {
    const bool is_top = !move_exists(position_seek(analysis->board, place + 1, 1));
    return is_top ? take_most(analysis, place) : NO_MOVE;
}

static Move take_the_middle(const Analysis *analysis, size_t place) {
    const uint64_t row = analysis->board->piles[place];
    return position_move_for(analysis->board, (Cut){place, 2 - row % 2, (row - 1) / 2});
}

/* Where a move may take from both of two heaps. */
static Move take_one_of_each(const Analysis *analysis, size_t place) {
    return position_move_for(analysis->board, (Cut){place, 1, 1});
}

static const Habit habits[] = {
    {"least", HABIT_PLAIN, take_least},
    {"most", HABIT_PLAIN, take_most},
    {"make-twin", HABIT_PLAIN, make_a_twin},
    {"leftover", HABIT_PLAIN, take_leftover},
    {"top", HABIT_PLAIN, clear_the_top},
    {"middle", HABIT_PLAIN, take_the_middle},
    {"slant", HABIT_PLAIN, take_one_of_each},
    {"cave-in", HABIT_PLAIN, cave_in},
    {"level", HABIT_BELIEF, level_with_next},
    {"even-total", HABIT_BELIEF, leave_even_total},
    {"add-up", HABIT_BELIEF, make_three_add_up},
    {"nim-sum", HABIT_BELIEF, take_nim_sum},
    {"odd-singles", HABIT_BELIEF, leave_odd_singles},
    {"guess", HABIT_GUESS, NULL},
};

const Habit *habit_named(const char *name) {
    for (size_t i = 0; i < COUNT_OF(habits); i++) {
        if (strcmp(name, habits[i].name) == 0) {
            return &habits[i];
        }
    }
    return NULL;
}

/* Up to half of a heap, so that a game neither drags nor ends before it has begun. */
static Move guess(const Position *board, Random *random) {
    const Move least = opponent_guess(board, random);
    const uint64_t half = (board->piles[least.place] + 1) / 2;
    const Move move = taking(board, least.place, random_between(random, 1, max_u64(half, 1)));
    return position_allows(board, move) ? move : least;
}

Move habit_move(const Habit *habit, const Analysis *analysis, Random *random) {
    const Position *board = analysis->board;
    if (habit->kind == HABIT_GUESS) {
        return guess(board, random);
    }
    Move chosen = NO_MOVE;
    for (size_t place = 0; place < board->count; place++) {
        const bool is_larger =
            !move_exists(chosen) || board->piles[place] > board->piles[chosen.place];
        if (is_larger && move_exists(position_least_at(board, place))) {
            const Move move = habit->at(analysis, place);
            chosen = position_allows(board, move) ? move : chosen;
        }
    }
    return chosen;
}
