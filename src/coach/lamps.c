#include "coach/lamps.h"

uint64_t lamps_flipped(const Edit *edit) {
    uint64_t flipped = 0;
    for (const Change *change = edit->changes; change < edit->changes + edit->count; change++) {
        flipped ^= change->before ^ change->after[0] ^ change->after[1];
    }
    return flipped;
}

Lamps lamps_in_play(const Match *match) {
    const Seat turn = match_turn(match);
    return match->seating.lamps[match_is_computer(match, turn) ? seat_other(turn) : turn];
}
