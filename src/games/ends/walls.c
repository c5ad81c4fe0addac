/* How far the count can be trusted on a row, and which wall upsets it. */
#include "games/ends/ends.h"

Stretch walls_find(const Solved *solved, Stretch row) {
    const size_t longest = count_to_leave(row);
    for (size_t less = 0; less < longest; less += COUNT_CYCLE) {
        for (Stretch wall = {row.start, row.start + longest - less}; wall.end <= row.end;
             wall.start++, wall.end++) {
            if (solved_is_wall(solved, wall)) {
                return wall;
            }
        }
    }
    return (Stretch){0};
}

/* From a stretch where the count is wrong, the loser follows it all the same, and the winner plays
 * to win. Each move leaves another such stretch, so the line ends at a wall. */
static Stretch follow_to_wall(const Solved *solved, Stretch row) {
    while (!solved_is_wall(solved, row)) {
        const bool won = solved_wins(solved, row);
        const Moves moves = stretch_moves(row);
        Stretch soonest = row;
        size_t least = SIZE_MAX;
        for (size_t i = 0; i < moves.count; i++) {
            const Stretch next = stretch_after(row, moves.items[i]);
            const bool is_played = won ? !solved_wins(solved, next) : count_excess(next) == 0;
            if (is_played && solved_length(solved, next) < least) {
                soonest = next;
                least = solved_length(solved, next);
            }
        }
        row = soonest;
    }
    return row;
}

Reading walls_read(const Position *board) {
    const Solved *solved = solved_for(board);
    const Stretch row = stretch_of(board);
    const Moves moves = stretch_moves(row);
    size_t failures = 0; /* of the two moves that follow the count */
    Stretch failing = row;
    for (size_t i = 0; i < moves.count; i++) {
        const Stretch next = stretch_after(row, moves.items[i]);
        if (count_excess(next) == 0 && solved_wins(solved, next)) {
            failures++;
            failing = next;
        }
    }
    if (failures == 1) {
        return (Reading){COUNT_AT_ONE_END, follow_to_wall(solved, failing)};
    }
    if (failures > 1 || (count_excess(row) == 0 && solved_wins(solved, row))) {
        return (Reading){COUNT_UPSET, follow_to_wall(solved, row)};
    }
    const Stretch wall = walls_find(solved, row);
    return (Reading){stretch_count(wall) > 0 ? COUNT_HOLDS : COUNT_DECIDES, wall};
}
