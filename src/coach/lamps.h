/* XOR as lamps: a number has one for each of its bits, and erasing it flips those of the board. */
#pragma once

#include "ai/analysis.h"
#include "base/text.h"
#include "state/match.h"

/* More than this under each number could not be taken in at a glance. */
enum { MOST_LAMPS = 7 };

static inline uint64_t lamps_flipped(const Edit *edit) {
    uint64_t flipped = 0;
    for (const Change *change = edit->changes; change < edit->changes + edit->count; change++) {
        flipped ^= change->before ^ change->after[0] ^ change->after[1];
    }
    return flipped;
}

/* The lamps shown to the person who is to move, or who is waiting for the computer. */
static inline Lamps lamps_in_play(const Match *match) {
    const Seat turn = match_turn(match);
    return match->seating.lamps[match_is_computer(match, turn) ? seat_other(turn) : turn];
}

/* What a game that shows lamps says of them. Each seat chooses how many it sees. */
typedef struct LampWords {
    const char *(*change)(const Analysis *after, const Edit *edit); /* by the latest move */
    const char *(*help)(const Seating *seating, Seat seat);         /* what that seat is shown */
    void (*add_text)(Text *out, const Analysis *analysis,
                     Lamps shown); /* in place of the picture */
    /* A safe move that shows the rule well, or NO_MOVE; and what such a move has done, and why. */
    Move (*example)(const Position *board);
    const char *(*flip)(const Edit *edit);
} LampWords;
