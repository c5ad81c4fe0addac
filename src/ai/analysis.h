/* Who wins with best play, why, and by which moves, in any game. */
#pragma once

#include "ai/strategy.h"
#include "base/reading/number_list.h"

/* Every board that comes from outside must pass this, which settles it, before it is analysed. */
bool analysis_admits(const Rules *rules, NumberList *board, Error *error);

/* Whether a board can be judged as its piles stream by. If so, any part of one need only pass the
 * second. */
bool analysis_can_stream(const Rules *rules);
bool analysis_admits_sizes(const Rules *rules, const uint64_t *piles, size_t count, Error *error);

/* Also refuses a board on which there is nothing to play. */
bool analysis_check_start(NumberList *board, const Rules *rules, Error *error);

/* Admits a board only if that takes no time worth noticing, for going through many games. */
bool analysis_is_quick(const Position *board);

Analysis analyse(const Position *board);

/* Parts of that, which are quicker alone. */
Tally analysis_tally(const Position *board);
bool analysis_mover_wins(const Position *board);

/* The winning move that follows `last`; the first follows NO_MOVE, and NO_MOVE follows the last. */
Move analysis_next_win(const Analysis *analysis, Move last);

/* The same through the moves that are no mistake: the winning ones or, on a lost board, all. */
Move analysis_next_choice(const Analysis *analysis, Move last);

/* The first winning move at that place, or NO_MOVE. The game must be open. */
Move analysis_win_at(const Analysis *won, size_t place);

typedef struct {
    size_t count;
    bool more;
    Move *moves; /* for the caller to free */
} WinList;

/* The first `most` winning moves, in order. */
WinList analysis_list_wins(const Analysis *analysis, size_t most);

/* A full list stops at this many, or on a longer board at one for each pile. */
enum { WINS_COUNTED = 1000 };
static inline size_t analysis_most_wins(const Analysis *analysis) {
    return (size_t)max_u64(WINS_COUNTED, analysis->board->count);
}

size_t analysis_count_wins(const Analysis *analysis);

/* The winning move or, if there is none, the hardest one to answer. The game must be open. */
Move analysis_best_move(const Analysis *analysis);

/* The totals after a legal move, and whether it leaves the other player lost. */
Tally analysis_tally_after(const Analysis *analysis, Move move);
bool analysis_move_wins(const Analysis *analysis, Move move);

Valuation analysis_valuation(const Rules *rules);

/* What a pile of this size would be worth at this place. */
uint64_t analysis_worth(const Position *board, size_t place, uint64_t pile);

/* Whether a lone pile of this size is lost, in a game whose sizes have values. */
bool analysis_is_trap(const Rules *rules, uint64_t size);

uint64_t analysis_worth_at(const Position *board, size_t place);

/* How many are worth more than 0. */
size_t analysis_count_won_piles(const Position *board);

/* The first change that leaves a pile worth something else, or failing that the first of all; and
 * what the parts of one are worth together. */
const Change *analysis_change_of_worth(const Position *board, const Edit *edit);
uint64_t analysis_worth_after(const Position *board, const Change *change);
