/* Boards worth playing. */
#pragma once

#include "base/random.h"
#include "state/position.h"

typedef enum { SIZE_SMALL, SIZE_MEDIUM, SIZE_LARGE } BoardSize;
enum { SIZE_COUNT = 3, GENERATED_MAX_COUNT = 20 };

typedef struct {
    size_t fewest;
    size_t most;
    uint64_t largest;
} BoardShape;

BoardShape generate_shape(Game game, BoardSize size);

/* An open position that the player to move wins or loses, as asked. */
void generate_board(Position *position, const Rules *rules, BoardShape shape, bool mover_wins,
                    Random *random);
