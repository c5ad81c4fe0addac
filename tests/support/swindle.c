#include "support/swindle.h"

#include "characters/rival_moves.h"
#include "support/oracle.h"

/* NOLINTNEXTLINE(misc-no-recursion): a game tree is recursive, and the boards are small. */
bool swindle_move_works(const Rival *rival, const Position *board, Move move) {
    Position next;
    position_copy_after(&next, board, move);
    bool works = !oracle_mover_wins(&next);
    if (!works && !position_is_over(&next)) {
        const RivalChoice choice = rival_choose(rival, &next, 0);
        if (choice.way->habit == NULL || choice.way->habit->kind != HABIT_GUESS) {
            position_play(&next, choice.move);
            works = swindle_is_forced(rival, &next);
        }
    }
    position_finish(&next);
    return works;
}

/* NOLINTNEXTLINE(misc-no-recursion): as above. */
bool swindle_is_forced(const Rival *rival, const Position *board) {
    bool forced = oracle_mover_wins(board);
    Move moves[ORACLE_MOST_MOVES];
    const size_t count = forced || position_is_over(board) ? 0 : oracle_moves(board, false, moves);
    for (size_t i = 0; i < count && !forced; i++) {
        forced = swindle_move_works(rival, board, moves[i]);
    }
    return forced;
}
