/* What the files of the heap game with the user's own rule share. */
#pragma once

#include "games/heap_game.h"

enum { OCTAL_MOST_DIGITS = 32 };

typedef struct {
    const char *name;
    const char *goal;  /* beside the game's title; this and the next are NULL if it has a code */
    const char *moves; /* in sentences */
    const char *code;
    const HeapRule *rule;
} NamedRule;

/* The options of the game. */
typedef struct {
    const NamedRule *named;                /* or NULL */
    uint8_t digits[OCTAL_MOST_DIGITS + 1]; /* of its code, by the amount that is taken */
    bool splits; /* these follow from the digits, but are asked for with every move */
    bool is_take_set;
} OwnRule;

/* The first is the usual one. */
extern const NamedRule named_rules[];
extern const size_t named_rule_count;

extern const HeapRule divisors_rule;

/* These read and write `digits`. */
bool octal_parse(OwnRule *own, const char *code, Error *error);
const char *octal_text(const OwnRule *own);
const char *octal_say_moves(const OwnRule *own);
const char *octal_amounts(const OwnRule *own); /* that a move may take: "1 3 4" */
const HeapRule *octal_rule(const OwnRule *own);
