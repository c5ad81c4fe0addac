/* Moves, boards and rules as text. Line mode, records and lessons share these forms. */
#pragma once

#include "base/phrase.h"
#include "state/position.h"

/* Reads "1 2" or "take 2 from heap 1"; "6", "erase 6" or "erase 6 at place 3". Whether the move
 * is legal is left to the rules. */
bool notation_parse_move(const Position *position, const char *string, Move *move, Text *error);
void notation_add_move(Text *out, Game game, Move move);

/* How a move is typed, for prompts and help. */
const char *notation_move_form(Game game);

/* The numbers that stand on the board, with spaces between. */
void notation_add_board(Text *out, const Position *position);

/* "nim", "chalkboard", "nim, misere, max-take 3". */
bool notation_parse_rules(const char *string, Rules *rules, Text *error);
void notation_add_rules(Text *out, const Rules *rules);

bool notation_parse_max_take(const char *string, uint64_t *max_take, Text *error);
