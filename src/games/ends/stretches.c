#include "games/ends/stretches.h"

#include <stdlib.h>

#include "base/long_work.h"
#include "base/memory.h"
#include "base/util.h"
#include "state/match.h"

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
