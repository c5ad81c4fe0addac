/* Moves and boards as text. Line mode, records and lessons share these forms. */
#pragma once

#include "base/language.h"
#include "base/reading/number_list.h"
#include "state/match.h"

/* The ways of writing a move. Each is a text with slots, which its game fills. */
typedef enum {
    FORM_ORDER,      /* "take 2 from heap 1" */
    FORM_PLAYED,     /* "{name} took 2 from heap 1." */
    FORM_YOU_PLAYED, /* "You took 2 from heap 1." */
    FORM_GERUND,     /* "taking ..." */
    FORM_JSON,
    FORM_MARKED, /* with what it leaves; this and the rest are FORM_ORDER if they are left out */
    FORM_BRIEF,  /* beside its pile: "take 2" */
    FORM_EXACT,  /* which tells it from every other move */
    FORM_COUNT,
} Form;

typedef struct {
    const char *syntax;  /* for prompts and help */
    const char *example; /* after "... is not a move;" */
} Typing;

/* What is said of the pile at a {place}. */
typedef struct {
    const char *name;    /* "Heap 2" */
    const char *subject; /* the same, to begin a sentence */
    const char *missing; /* where the {last} comes before it */
    const char *only_one;
} PileNames;

/* What stands in for some of a Notation on a board of one pile, which needs no number. */
typedef struct {
    const char *name;                           /* "The heap" */
    const char *const *(*forms_for)(Move move); /* any may be left out */
    const char *(*syntax)(const Rules *rules);
} LoneWords;

typedef struct Notation {
    const char *board_label; /* begins the board's line in line mode */
    const char *operands;    /* what follows the game's name in --help */
    const char *answers[2];  /* of `judge`: if the first player wins, and if not */
    const char *dead_start;  /* why a finished board is refused, or "" if it is not */
    /* For these two, games/moves.h serves most games. The second leaves a {name} as it is. */
    bool (*parse)(const Position *position, const char *typed, Move *move, Error *error);
    const char *(*fill)(const char *form, const Turn *turn);
    const char *(*refusal)(const Position *position, Move move); /* why a move is not legal */

    /* Each of these is given either as it is, or by the function that follows it. */
    const char *forms[FORM_COUNT];
    const char *const *(*forms_for)(Move move);
    Typing typing;
    Typing (*typing_for)(const Rules *rules);

    /* Where a board is more than a list: its numbers, if they were typed in another way; and its
     * lines in line mode. */
    const char *(*to_numbers)(const char *typed);
    const char *(*say_board)(const Position *board);

    const LoneWords *lone;    /* NULL where even a lone pile is numbered */
    const PileNames *pile;    /* NULL where places go by no name */
    const char *const *typed; /* the forms that can be typed, and then NULL */
} Notation;

static inline const Notation *notation_of(const Position *position) {
    return position->rules.game->notation;
}

static inline Typing notation_typing(const Rules *rules) {
    const Notation *notation = rules->game->notation;
    const Typing typing =
        notation->typing_for != NULL ? notation->typing_for(rules) : notation->typing;
    return (Typing){_(typing.syntax), _(typing.example)};
}

/* Whether the only pile of a board goes without its number. That is for players: a script that
 * reads a move needs one form. Returns the choice that was in force. */
bool notation_unnumber_lone(bool unnumbers);
bool notation_is_lone(const Position *board);

/* What to type for a move, in a prompt. */
const char *notation_syntax(const Position *board);

/* The refusal of a move whose place is past the last. */
const char *notation_no_such_place(const Position *position, Move move);
/* "Heap 2", as a label and to begin a sentence; "" where places have no names. */
const char *notation_place(const Position *position, size_t place);
const char *notation_subject(const Position *position, size_t place);

/* Whether the move is legal is left to the rules. */
bool notation_parse_move(const Position *position, const char *string, Move *move, Error *error);

/* A legal move on this board, and one that has been played in its game. */
const char *notation_move(const Position *position, Form kind, Move move);
const char *notation_turn(const Position *board, Form kind, const Turn *turn);
/* The same in English, for a file or a script. */
const char *notation_fixed_move(const Position *position, Form kind, Move move);
const char *notation_fixed_turn(const Rules *rules, Form kind, const Turn *turn);

/* Why history_play would refuse the move, as a sentence. */
const char *notation_refusal(const History *history, Move move);

/* A board as it was typed, or its numbers if the game has another way to write it. */
const char *notation_numbers(const Rules *rules, const char *typed);

/* Reads a board within the limits of play. */
bool notation_parse_board(NumberList *board, const char *string, Error *error);

/* The piles, with spaces between. */
const char *notation_board(const Position *position);
