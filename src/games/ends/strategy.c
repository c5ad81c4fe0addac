/* Solving Ends, how the computer plays it at each level, and which rows are worth dealing. */
#include <stdlib.h>

#include "ai/analysis.h"
#include "base/language.h"
#include "base/long_work.h"
#include "base/memory.h"
#include "games/ends/ends.h"

Stretch stretch_of(const Position *board) {
    Stretch stretch = {0, board->count};
    while (stretch.start < stretch.end && board->vacant[stretch.start]) {
        stretch.start++;
    }
    while (stretch.end > stretch.start && board->vacant[stretch.end - 1]) {
        stretch.end--;
    }
    return stretch;
}

Moves stretch_moves(Stretch stretch) {
    const size_t last = stretch.end - 1;
    return (Moves){{{stretch.start, 1, END_LEFT},
                    {stretch.start, 2, END_LEFT},
                    {last, 1, END_RIGHT},
                    {last, 2, END_RIGHT}},
                   stretch_count(stretch) < MOST_ERASED ? stretch_count(stretch) : MOST_MOVES};
}

Stretch stretch_after(Stretch stretch, Move move) {
    return move.detail == END_LEFT ? (Stretch){stretch.start + (size_t)move.amount, stretch.end}
                                   : (Stretch){stretch.start, stretch.end - (size_t)move.amount};
}

/* A win in n moves scores WON - n, and a loss the negative of that. So the best move is the one
 * that leaves the least score. */
typedef int16_t Score;
enum { WON = INT16_MAX };

/* There is a line of scores for each start, by the stretch's end. It needs only the next two lines,
 * so a very long row reuses a few in turn. */
enum { FEW_LINES = 8 };

struct Solved {
    size_t count;    /* of places */
    size_t start;    /* the first of them that has been solved */
    size_t lines;    /* that are kept, from that one on */
    uint64_t *tails; /* the XOR from each place to the last */
    Score *scores;
};

static Score *line_at(const Solved *solved, size_t start) {
    return solved->scores + start % solved->lines * (solved->count + 1);
}

static void clear(Solved *solved, size_t count) {
    free(solved->tails);
    free(solved->scores);
    const size_t lines = count <= PLAY_MAX_COUNT ? count + 1 : FEW_LINES;
    *solved = (Solved){count, count, lines, memory_new(count + 1, sizeof(uint64_t)),
                       memory_new(lines * (count + 1), sizeof(Score))};
    line_at(solved, count)[count] = WON;
}

static void add_in_front(Solved *solved, uint64_t number) {
    const size_t start = --solved->start;
    const uint64_t sum = solved->tails[start] = solved->tails[start + 1] ^ number;
    const Score *less_one = line_at(solved, start + 1);
    const Score *less_two = line_at(solved, start + 2);
    Score *line = line_at(solved, start);
    int before_last = line[start] = WON;
    int last = line[start + 1] = number == 0 ? WON : 1 - WON;
    for (size_t end = start + 2; end <= solved->count; end++) {
        const int least =
            min_int(min_int(min_int(less_one[end], less_two[end]), before_last), last);
        before_last = last;
        last = solved->tails[end] == sum ? WON : (least < 0 ? -1 : 1) - least;
        line[end] = (Score)last;
    }
}

/* Where the part of the row begins that the table has already, or NO_INDEX. */
static size_t known_from(const Solved *solved, const Position *board, Stretch row) {
    if (solved->scores == NULL || row.end > solved->count || row.end < solved->start) {
        return NO_INDEX;
    }
    size_t place = row.end;
    while (place > row.start && place > solved->start &&
           board->piles[place - 1] == (solved->tails[place - 1] ^ solved->tails[place])) {
        place--;
    }
    return place;
}

/* One table serves a whole game. A row that differs only at its front, as after an undo, keeps
 * the rest of it. */
const Solved *solved_for(const Position *board) {
    static Solved solved;
    const Stretch row = stretch_of(board);
    const size_t known = known_from(&solved, board, row);
    const bool is_whole = solved.lines > solved.count;
    if (known == row.start && (is_whole || known + MOST_ERASED < solved.start + solved.lines)) {
        return &solved;
    }
    if (known != NO_INDEX && is_whole && row.end == solved.count) {
        solved.start = known;
    } else {
        clear(&solved, row.end);
    }
    while (solved.start > row.start) {
        interrupt_check();
        add_in_front(&solved, board->piles[solved.start - 1]);
    }
    return &solved;
}

bool solved_is_wall(const Solved *solved, Stretch stretch) {
    return solved->tails[stretch.start] == solved->tails[stretch.end];
}

size_t solved_length(const Solved *solved, Stretch stretch) {
    return (size_t)(WON - abs(line_at(solved, stretch.start)[stretch.end]));
}

/* The longest win that each learner sees, in both sides' moves. */
enum { EASY_SIGHT = 2, MEDIUM_SIGHT = 4 };
enum { LEAST_CHOICES = 2 };

static bool wins(const Position *board) {
    return solved_wins(solved_for(board), stretch_of(board));
}

static Length length(const Analysis *analysis) {
    const Position *board = analysis->board;
    return (Length){.known = true, .rest = solved_length(solved_for(board), stretch_of(board))};
}

static Moves safe_moves(const Solved *solved, Stretch row) {
    const Moves all = stretch_moves(row);
    Moves safe = {0};
    for (size_t i = 0; i < all.count; i++) {
        if (!solved_is_wall(solved, stretch_after(row, all.items[i]))) {
            safe.items[safe.count++] = all.items[i];
        }
    }
    return safe;
}

Moves ends_safe_moves(const Position *board) {
    return safe_moves(solved_for(board), stretch_of(board));
}

static Move win_at(const Analysis *won, size_t place, Move last) {
    if (!move_exists(position_least_at(won->board, place))) {
        return NO_MOVE;
    }
    const Moves moves = ends_safe_moves(won->board);
    for (const Move *move = moves.items; move < moves.items + moves.count; move++) {
        if (move->place == place && move->amount > last.amount && analysis_move_wins(won, *move)) {
            return *move;
        }
    }
    return NO_MOVE;
}

/* One that follows the count, if any does, since that is the easiest to explain. */
static Move find_win(const Solved *solved, Stretch row) {
    const Moves moves = stretch_moves(row);
    Move best = NO_MOVE;
    size_t least = SIZE_MAX;
    for (size_t i = 0; i < moves.count; i++) {
        const Stretch next = stretch_after(row, moves.items[i]);
        const size_t cost =
            solved_length(solved, next) + (count_excess(next) > 0 ? ENDS_MOST_NUMBERS : 0);
        if (!solved_wins(solved, next) && cost < least) {
            best = moves.items[i];
            least = cost;
        }
    }
    return best;
}

/* Moves that are safe for now, and yet lose. */
static size_t count_pitfalls(const Solved *solved, Stretch row) {
    const Moves moves = safe_moves(solved, row);
    size_t count = 0;
    for (size_t i = 0; i < moves.count; i++) {
        count += solved_wins(solved, stretch_after(row, moves.items[i])) ? 1 : 0;
    }
    return count;
}

/* The safe move that leaves the most pitfalls, and of those the longest game. */
static Move find_try(const Solved *solved, Stretch row) {
    const Moves moves = safe_moves(solved, row);
    Move best = stretch_moves(row).items[0];
    size_t most = 0;
    for (size_t i = 0; i < moves.count; i++) {
        const Stretch next = stretch_after(row, moves.items[i]);
        const size_t hope =
            count_pitfalls(solved, next) * ENDS_MOST_NUMBERS + solved_length(solved, next);
        if (hope > most) {
            best = moves.items[i];
            most = hope;
        }
    }
    return best;
}

static Move choose_win(const Analysis *won) {
    return find_win(solved_for(won->board), stretch_of(won->board));
}

static Move best_try(const Analysis *lost) {
    return find_try(solved_for(lost->board), stretch_of(lost->board));
}

/* Both are careful. Medium also follows the count, blind to walls that are further off. */
static Move learner_move(const Analysis *analysis, Level level, Random *random) {
    const Solved *solved = solved_for(analysis->board);
    const Stretch row = stretch_of(analysis->board);
    const Moves safe = safe_moves(solved, row);
    Moves counting = {0};
    for (size_t i = 0; i < safe.count; i++) {
        const Stretch next = stretch_after(row, safe.items[i]);
        if (!solved_wins(solved, next) &&
            solved_length(solved, next) < (level == LEVEL_EASY ? EASY_SIGHT : MEDIUM_SIGHT)) {
            return safe.items[i];
        }
        if (level == LEVEL_MEDIUM && count_excess(next) == 0) {
            counting.items[counting.count++] = safe.items[i];
        }
    }
    const Moves choice = counting.count > 0 ? counting : safe.count > 0 ? safe : stretch_moves(row);
    return choice.items[random_between(random, 1, choice.count) - 1];
}

/* Whether the winner would go wrong by following the count from some end. */
static bool count_misleads(const Solved *solved, Stretch won) {
    const Moves moves = safe_moves(solved, won);
    bool misleads = count_excess(won) == 0;
    for (size_t i = 0; i < moves.count; i++) {
        const Stretch next = stretch_after(won, moves.items[i]);
        misleads = misleads || (count_excess(next) == 0 && solved_wins(solved, next));
    }
    return misleads;
}

/* Such rows make walls easily, and so would be dealt too often. */
static bool has_three_alike(const Position *board) {
    for (size_t i = 2; i < board->count; i++) {
        if (board->piles[i] == board->piles[i - 1] && board->piles[i] == board->piles[i - 2]) {
            return true;
        }
    }
    return false;
}

/* No first move is fatal. In perfect play the winner has choices to make, and needs more than the
 * count for one of them. */
static bool is_good_start(const Analysis *analysis) {
    const Solved *solved = solved_for(analysis->board);
    Stretch row = stretch_of(analysis->board);
    if (safe_moves(solved, row).count < MOST_MOVES || has_three_alike(analysis->board)) {
        return false;
    }
    size_t choices = 0;
    bool needs_walls = false;
    while (!solved_is_wall(solved, row)) {
        const bool won = solved_wins(solved, row);
        choices += won && count_pitfalls(solved, row) > 0 ? 1 : 0;
        needs_walls = needs_walls || (won && count_misleads(solved, row));
        row = stretch_after(row, (won ? find_win : find_try)(solved, row));
    }
    return choices >= LEAST_CHOICES && needs_walls;
}

const Strategy ends_strategy = {
    .choose_win = choose_win,
    .win_at = win_at,
    .best_try = best_try,
    .learner_move = learner_move,
    .board_wins = wins,
    .no_table = N_("Ends has no table: its numbers are not separate games, since the whole row "
                   "decides when it ends"),
    .length = length,
};

const Dealing ends_dealing = {
    .shapes = {{9, 12, 7}, {13, 15, 7}, {16, 17, 7}},
    .rounds =
        {{9, 9, 7}, {10, 10, 7}, {11, 11, 7}, {12, 12, 7}, {13, 13, 7}, {14, 14, 7}, {15, 15, 7}},
    .is_good_start = is_good_start,
    .favours_either_starter = true,
};
