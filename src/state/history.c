#include "state/history.h"

#include <stdlib.h>

#include "base/memory.h"

void history_init(History *history, const Position *start) {
    *history = (History){0};
    position_copy(&history->start, start);
    position_copy(&history->now, start);
}

void history_finish(History *history) {
    position_finish(&history->start);
    position_finish(&history->now);
    free(history->moves);
    *history = (History){0};
}

MoveFault history_play(History *history, Move move) {
    const MoveFault fault = position_check(&history->now, move);
    if (fault != MOVE_LEGAL) {
        return fault;
    }
    if (history->played == PLAY_MAX_MOVES) {
        return MOVE_GAME_TOO_LONG;
    }
    history->moves =
        memory_reserve(history->moves, &history->capacity, history->played + 1, sizeof move);
    history->moves[history->played++] = move;
    history->length = history->played;
    position_play(&history->now, move);
    return MOVE_LEGAL;
}

void history_seek(History *history, size_t played) {
    while (history->played > played) {
        position_unplay(&history->now, history->moves[--history->played]);
    }
    while (history->played < min_size(played, history->length)) {
        position_play(&history->now, history->moves[history->played++]);
    }
}
