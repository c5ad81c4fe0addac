/* Moves and boards as text. Line mode, records and lessons share these forms. */
#pragma once

#include "base/reading/number_list.h"
#include "state/history.h"

enum { NOTATION_FORMS = 4 };

/* A form has the slots {place}, {first} and {amount}. The first two count from 1. One that is
 * written "A | B" is A for an amount of 1, and otherwise B, which may end the amount at {last}. */
typedef struct Notation {
    const char *board_label;           /* begins the board's line in line mode */
    const char *forms[NOTATION_FORMS]; /* that can be typed; the first is the one that is written */
    const char *syntax;                /* for prompts and help */
    const char *not_a_move;            /* how to type one */
    const char *json;                  /* a move in `solve --json`, as a form */
    const char *answers[2];            /* of `judge`: if the first player wins, and if not */
    const char *dead_start;            /* why a finished board is refused, or "" if it is not */
    const char *(*refusal)(const Position *position, Move move); /* why a move is not legal */
} Notation;

/* What every game that takes stones from heaps shares. */
#define NOTATION_OF_HEAPS                                                                          \
    .board_label = "Heaps:",                                                                       \
    .forms = {"take {amount} from heap {place}", "{place} {amount}", "take {amount} from {place}", \
              "{amount}"},                                                                         \
    .syntax = "HEAP TAKE", .not_a_move = "give the heap and then how many, such as 1 2",           \
    .json = "\"heap\": {place}, \"take\": {amount}", .answers = {"A", "B"}

/* The refusal of a move whose place is past the last. */
const char *notation_no_such_place(const Position *position, const char *pile, Move move);

/* Whether the move is legal is left to the rules. */
bool notation_parse_move(const Position *position, const char *string, Move *move, Error *error);

/* A form with its slots filled. */
void notation_add_move(Text *out, const char *form, Move move);
const char *notation_move(const char *form, Move move);

/* Why history_play would refuse the move, as a sentence. */
const char *notation_refusal(const History *history, Move move);

/* Reads a board within the limits of play. */
bool notation_parse_board(NumberList *board, const char *string, Error *error);

/* Refuses a board on which there is nothing to play, or that cannot be solved. */
bool notation_check_start(const NumberList *board, const Rules *rules, Error *error);

/* The piles, with spaces between. */
const char *notation_board(const Position *position);

/* Line mode's line for it: "Heaps: 3 4 5". */
const char *notation_board_line(const Position *position);
