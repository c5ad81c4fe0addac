/* Any rule on heaps, solved by brute force. It reads the rule from its text, shares no code with
 * the program, and in its search knows nothing of values. */
#pragma once

#include "state/position.h"

/* What follows is about this rule: a code, a name, or "take 1 3-5". */
void rule_oracle_use(const char *rule);

bool rule_oracle_allows(uint64_t heap, uint64_t take, uint64_t smaller, uint64_t larger);

/* Every move in order, with the smaller part first. Returns their count. */
enum { RULE_ORACLE_MOST_MOVES = 512 };
size_t rule_oracle_moves(const Position *board, Move moves[RULE_ORACLE_MOST_MOVES]);

/* For the player to move, after `move` if there is one. */
bool rule_oracle_wins(const Position *board, Move move);

/* The best chance of a player who picks among the moves at random, against any perfect opponent. */
double rule_oracle_guessers_chance(const Position *board);

/* Not by search, but by the plain loop that defines them. The caller frees them. */
uint32_t *rule_oracle_values(size_t count);
