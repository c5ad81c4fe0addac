/* Moves and boards as text. Line mode, records and lessons share these forms. */
#pragma once

#include "base/reading/number_list.h"
#include "state/history.h"

/* The ways of writing a move. Each is a text with slots: {place} and {amount}; {first} and {last}
 * of the things taken, counted from 1; and the {left} and {right} of what remains, or both as
 * {parts}. {end} is "left" or "right" for a `first` of 0 or 1, {count} is an amount of "one" or
 * "two", and {piles} are those that the move changes. */
typedef enum {
    FORM_ORDER,  /* "take 2 from heap 1" */
    FORM_PAST,   /* "took ..." */
    FORM_GERUND, /* "taking ..." */
    FORM_JSON,
    FORM_MARKED, /* with what it leaves; this and the rest are FORM_ORDER if they are left out */
    FORM_BRIEF,  /* beside its pile: "take 2" */
    FORM_RECORD,
    FORM_COUNT,
} Form;

typedef struct {
    const char *syntax;  /* for prompts and help */
    const char *example; /* after "... is not a move;" */
} Typing;

typedef struct Notation {
    const char *board_label;  /* begins the board's line in line mode */
    const char *pile;         /* comes before a place's number; may be "" */
    const char *operands;     /* what follows the game's name in --help */
    const char *answers[2];   /* of `judge`: if the first player wins, and if not */
    const char *dead_start;   /* why a finished board is refused, or "" if it is not */
    const char *const *typed; /* the forms that can be typed, and then NULL */
    const char *(*refusal)(const Position *position, Move move); /* why a move is not legal */

    /* Each of these is given either as it is, or by the function that follows it. */
    const char *forms[FORM_COUNT];
    const char *const *(*forms_for)(Move move);
    Typing typing;
    Typing (*typing_for)(const Rules *rules);
} Notation;

static inline const Notation *notation_of(const Position *position) {
    return position->rules.game->notation;
}

static inline Typing notation_typing(const Rules *rules) {
    const Notation *notation = rules->game->notation;
    return notation->typing_for != NULL ? notation->typing_for(rules) : notation->typing;
}

/* The refusal of a move whose place is past the last. */
const char *notation_no_such_place(const Position *position, const char *pile, Move move);

/* Whether the move is legal is left to the rules. */
bool notation_parse_move(const Position *position, const char *string, Move *move, Error *error);

/* A legal move on this board, and one that has been played. */
const char *notation_move(const Position *position, Form kind, Move move);
const char *notation_turn(const Rules *rules, Form kind, const Turn *turn);

/* Why history_play would refuse the move, as a sentence. */
const char *notation_refusal(const History *history, Move move);

/* Reads a board within the limits of play. */
bool notation_parse_board(NumberList *board, const char *string, Error *error);

/* The piles, with spaces between. */
const char *notation_board(const Position *position);

/* Line mode's line for it: "Heaps: 3 4 5". */
const char *notation_board_line(const Position *position);
