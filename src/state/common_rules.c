/* Parts that several games' rules share. */
#include "state/position.h"

Edit position_edit_heap(const Position *position, Move move) {
    const uint64_t heap = position->piles[move.place];
    return (Edit){move.place, 1, 1, {heap}, {heap - move.amount}};
}

Move position_nudge_amount(Move move, Nudge nudge, uint64_t most) {
    const uint64_t amounts[] = {
        [NUDGE_LEAST] = 1,
        [NUDGE_FEWER] = max_u64(move.amount, 2) - 1,
        [NUDGE_MORE] = min_u64(move.amount, UINT64_MAX - 1) + 1,
        [NUDGE_MOST] = most,
    };
    return move_taking(move.place, min_u64(amounts[nudge], most));
}

/* With one pile left to play, the amount says it all. */
bool position_aim_at_only_pile(const Position *position, Move *move) {
    const Move first = position_seek(position, 0, 1);
    if (!move_exists(*move) && !move_exists(position_seek(position, first.place + 1, 1))) {
        move->place = move_exists(first) ? first.place : 0;
    }
    return move_exists(*move);
}

bool position_admits_any(const Rules *rules, const uint64_t *piles, size_t count, Error *error) {
    (void)rules, (void)piles, (void)count, (void)error;
    return true;
}
