/* The sentences that report any game. The screen and line mode both use them. */
#pragma once

#include "coach/coach.h"

/* From now on, names are shortened to suit a screen of this width. Until then, only past 64
 * characters. */
void say_names_for_width(int columns);

/* A seat's name, short enough for a sentence. */
const char *say_name(const Seating *seating, Seat seat);
/* The same in mid-sentence, for anyone but "You": "the computer", "the Cat". */
const char *say_name_within(const Match *match, Seat seat);

/* What it is called if no name is given. */
const char *say_usual_name(const Seating *seating, Seat seat);
/* "easy". */
const char *say_level(Level level);
/* A verb may change for "You", who so needs a sentence of its own. The other has a {name}, which
 * begins it or, for the second function, does not. */
const char *say_about(const Seating *seating, Seat seat, const char *named, const char *to_you);
const char *say_about_within(const Match *match, Seat seat, const char *named, const char *to_you);
/* The name, and a computer's level: "Computer (easy)". */
const char *say_seat(const Seating *seating, Seat seat);

/* "You win" or "Bob wins"; "You start" or "Bob starts"; "Your move" or "Bob to move". */
const char *say_wins(const Seating *seating, Seat seat);
const char *say_starts(const Seating *seating, Seat seat);
const char *say_turn(const Seating *seating, Seat seat);

/* "Misère Nim". */
const char *say_game(const Rules *rules);
const char *say_game_in_english(const Rules *rules);

/* How to move on this board, and who wins. */
const char *say_brief_rule(const Position *board);

/* A rule that must stay in view, to follow other sentences; or "". */
const char *say_rule_aside(const Rules *rules);
/* The game and its goal, and under them that rule. */
const char *say_game_in_lines(const Rules *rules);
const char *say_game_as_object(const Game *game); /* its name after "for" */

/* The title, goal and standing rule of a match. A daily game has its date for a goal. */
typedef struct {
    const char *title;
    const char *goal;
} Banner;
Banner say_banner(const Match *match);
const char *say_rule_in(const Match *match);

/* Line mode's first line, which ends with `corner`. */
const char *say_heading(const Match *match, const char *corner);
const char *say_time_left(const Match *match, Seat seat); /* "" if that seat has no clock */
const char *say_game_of_match(const Match *match);        /* "Game 1 of 6" */
const char *say_ran_out(const Match *match);
const char *say_seats(const Match *match);
const char *say_winner_line(const Match *match); /* "" until the end */

/* "take 2 from heap 1", and "taking 2 from heap 1". */
const char *say_order(const Position *board, Move move);
const char *say_gerund(const Position *board, Move move);

/* "take 2 from heap 1, leaving 3". */
const char *say_marked(const Position *board, Move move);

/* "Rows of size 0 to 2 are worth 0, 1 and 2.", or "" where there is no such short table. */
const char *say_values(const Rules *rules, uint64_t largest);

/* Of a game that is over: who made the last move, and how that decided it. */
const char *say_of_last_mover(const Match *match, const char *named, const char *to_you);
const char *say_ending(const Match *match);

/* Calls `say` with the board before the last move; "" if no move was made. */
const char *say_of_last_board(const Match *match, SayOfLast say);

const char *say_why_ended(const Match *match); /* "" unless its game has more to say */

/* The hint's move in a lost position, of whose replies so many win and some do not. */
const char *say_hope(const Hint *hint, size_t right_replies);

/* "Bob erased 9.", for the move that follows `played` moves. */
const char *say_played(const Match *match, size_t played);

/* "4s", or "2^29" where the weight would be unreadable. */
const char *say_column(int bit);

/* "4s, 2s and 1s", or their number if they are many. */
const char *say_columns(uint64_t bits);

/* "an 8, a 4 and a 2", and "8 + 4 + 2". */
const char *say_groups(uint64_t bits);
const char *say_split(uint64_t bits);
/* "8, 4 and 2". */
const char *say_bit_values(uint64_t bits);

/* "1 hint", "2 hints". */
const char *say_hints(uint64_t count);
/* "three", or "12"; for more than one. */
const char *say_count(size_t count);

/* "Heaps: 3 4 5". */
const char *say_board_line(const Position *board);
/* The game and its first few numbers, for a list: "Nim 3 4 5". */
const char *say_board(const Position *board);

/* "Another two moves win too.", or "" if there is one winning move at most. */
const char *say_other_wins(const Analysis *analysis);

/* The game, its numbers and its rules: "nim 3 4 --misere". */
const char *say_arguments(const Position *board);

/* Starts a game from the match's position, with the same seats. */
const char *say_command_line(const Match *match);
