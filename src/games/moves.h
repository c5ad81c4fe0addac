/* Moves as most games have them: a place, an amount, and one more number. */
#pragma once

#include "state/match.h"

static inline Move move_taking(size_t place, uint64_t amount) {
    return (Move){.place = place, .amount = amount};
}

/* Parts of a GameRules, for moves that take their amount from a pile, after `detail` of its things.
 * Boards that differ only in their order, or in empty piles, have the same fingerprint. */
Move moves_nudge_amount(Move move, Nudge nudge, uint64_t most);
Move moves_for_cut(const Position *board, Cut cut);
bool moves_aim_at_only_pile(const Position *position, Move *move);
uint64_t moves_fingerprint(const Position *position);

/* Parts of a Notation. A form may have these slots, and counts places from 1:
 *   {place}, {amount}
 *   {to}               the move's `detail`, as another place
 *   {first}, {last}    of the things that it takes, from 1
 *   {left}, {right}    of what remains, or both as {parts}
 *   {number}, {other}  what the first two piles that it changes were
 * A form that is only typed may also have an {end}, left or right, and a {count}, one or two. A
 * move that is typed with no {amount} has 1, and with nothing for its `detail`, 0. */
bool moves_parse(const Position *position, const char *string, Move *move, Error *error);
const char *moves_fill(const char *form, const Turn *turn);

#define MOVES_BY_FORMS .parse = moves_parse, .fill = moves_fill
