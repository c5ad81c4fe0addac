/* The games solved by brute force, from their rules alone. It shares no code with the program and
 * knows no strategy: a position is won if some move leads to a lost one. */
#pragma once

#include "games/registry.h"
#include "state/position.h"

enum { ORACLE_MOST = 17 };

/* Reads only the position's rules and numbers. */
bool oracle_mover_wins(const Position *position);
bool oracle_move_wins(const Position *position, Move move);

/* The numbers that it leaves, sorted unless their order matters. */
const char *oracle_say_after(const Position *position, Move move);

/* It ends the game, and the other player has won. */
bool oracle_move_is_fatal(const Position *position, Move move);
/* Every legal move, in order of place, pin and amount; or only those that win. Returns the count.
 */
enum { ORACLE_MOST_MOVES = 256 };
size_t oracle_moves(const Position *position, bool winning_only, Move moves[ORACLE_MOST_MOVES]);

/* Winning moves that are typed alike, such as erasing one 6 or another, count once. */
size_t oracle_count_wins(const Position *position);

/* Moves to the end, when the winner hurries and the loser delays. */
unsigned oracle_length(const Position *position);

/* Whether some line of play lets the mover's rival, or the mover, throw a win away. */
bool oracle_can_slip(const Position *position, bool rival);

/* The size of the one plain Nim heap that cancels this heap, or all of them, in normal play. */
uint64_t oracle_worth(const Position *position, size_t index);
uint64_t oracle_nim_sum(const Position *position);

/* Steps through every list of `count` numbers up to `largest`, from all zeros. */
bool oracle_next_board(uint64_t *values, size_t count, uint64_t largest);
