/* The sentences that report a game. The screen and line mode both use them. */
#pragma once

#include "play/match.h"

typedef enum { TENSE_ORDER, TENSE_PAST, TENSE_GERUND } Tense;
enum { TENSE_COUNT = 3 };

/* The ideas that the listener has met. Early lessons explain without binary. */
typedef enum { VOCABULARY_PLAIN, VOCABULARY_GROUPS, VOCABULARY_BINARY } Vocabulary;

/* A seat's name, short enough for a sentence. */
const char *say_name(const Seating *seating, Seat seat);

/* The name, and a computer's level: "Computer (easy)". */
const char *say_seat(const Seating *seating, Seat seat);

/* "You win" or "Bob wins", from "win". */
const char *say_does(const Seating *seating, Seat seat, const char *verb);

/* "Your move" or "Bob to move". */
const char *say_turn(const Seating *seating, Seat seat);

/* "Misère Nim", and "last stone loses · take 1 to 3". */
const char *say_game(const Rules *rules);
const char *say_goal(const Rules *rules);

/* "take 2 from heap 1", "took 2 from heap 1" or "taking 2 from heap 1". */
const char *say_move(Game game, Move move, Tense tense);

/* What the marked move would do: "take 2 from heap 3, leaving 6". */
const char *say_marked(const Position *position, Move move);

/* "Bob erased 9.", for the move that follows `played` moves. */
const char *say_played(const Match *match, size_t played);

const char *say_refusal(const Position *position, Move move, MoveFault fault);

/* "4s", or "2^29" where the weight would be unreadable. */
const char *say_column(int bit);

/* "4s, 2s and 1s", or their number if they are many. */
void say_columns(Text *out, uint64_t bits);

/* "3 stones", "0 and 5" or "2-3-1". */
void say_heaps(Text *out, const Position *position);

/* The game and its first few numbers, for a list: "Nim 3 4 5". */
void say_board(Text *out, const Position *position);

/* Why the position is won or lost, in one or two sentences. */
void say_reason(Text *out, const Position *position);

/* "taking 1 from heap 2 or taking 3 from heap 4": the first few, and how many more. */
void say_winning_moves(Text *out, const Position *position);

/* The shell command that starts a game from this position. */
void say_command_line(Text *out, const Match *match);
