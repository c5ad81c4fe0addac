/* A game is its start plus its moves. Undone moves stay until another is played. */
#pragma once

#include "state/position.h"

/* The limits of play. `solve` and `judge` go further. */
enum { PLAY_MAX_COUNT = 1000, PLAY_MAX_VALUE = 1000000000, PLAY_MAX_MOVES = 100000 };

/* Piles can split or merge, so a board can pass them in play. */
static inline bool history_can_start(const Position *board) {
    return board->count <= PLAY_MAX_COUNT && position_largest(board) <= PLAY_MAX_VALUE;
}

typedef struct {
    Move move;
    Edit edit;
} Turn;

typedef struct {
    Position start;
    Position now;
    Turn *turns;
    size_t played; /* turns[played] to turns[length - 1] can be redone */
    size_t length;
    size_t capacity;
} History;

void history_init(History *history, const Position *start);
void history_finish(History *history);

/* Plays the move if it is legal, and the game is within its limit. */
bool history_play(History *history, Move move);

/* Undoes or redoes until `played` moves stand, at most `length`. */
void history_seek(History *history, size_t played);
