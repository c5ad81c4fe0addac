/* The hint key: three steps, each about the numbers on the board. */
#pragma once

#include "play/match.h"

enum { HINT_STEPS = 3 };

typedef enum {
    TABLE_CLOSED,
    TABLE_GROUPS, /* stones stand in groups, with no digits */
    TABLE_BITS,   /* the digits too, but the sum is left to the player */
    TABLE_FULL,
} TableMode;

/* What an explanation points at on the board. Starts as {0}. */
typedef struct {
    TableMode table; /* opened at least this far */
    uint64_t column; /* the one bit that is being talked about */
    bool fatal;      /* show what each erasure would leave */
    bool has_move;
    Move move;
} Pointing;

/* The hint speaks to the player to move as "you". */
typedef struct {
    const char *mover;
    const char *rival;
    const char *rival_within; /* in mid-sentence: "the computer" */
} Voice;

/* `step` is from 1 to HINT_STEPS. The game must be open. */
void hint_give(Text *out, const Match *match, int step, Pointing *pointing);
