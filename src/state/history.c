#include "state/history.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/util.h"

void history_init(History *history, const Position *start) {
    *history = (History){0};
    position_copy(&history->start, start);
    position_copy(&history->now, start);
}

void history_finish(History *history) {
    position_finish(&history->start);
    position_finish(&history->now);
    free(history->turns);
    *history = (History){0};
}

bool history_play(History *history, Move move) {
    if (!position_allows(&history->now, move) || history->played == PLAY_MAX_MOVES) {
        return false;
    }
    history->turns =
        memory_reserve(history->turns, &history->capacity, history->played + 1, sizeof(Turn));
    history->turns[history->played++] = (Turn){move, position_play(&history->now, move)};
    history->length = history->played;
    return true;
}

void history_seek(History *history, size_t played) {
    while (history->played > played) {
        position_unplay(&history->now, &history->turns[--history->played].edit);
    }
    while (history->played < min_size(played, history->length)) {
        position_play(&history->now, history->turns[history->played++].move);
    }
}
