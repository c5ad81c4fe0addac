/* The Nim that a disguised board plays as, as its picture shows it: a heap on each line. */
#pragma once

#include "app/scene.h"

/* It points into itself, so it must not be copied. */
typedef struct {
    size_t *places; /* of the real board, one for each line */
    bool *counts;   /* for each line: whether its pile can play as anything */
    Match match;    /* its board has a heap for each line, and it is the same seat's turn */
    Analysis analysis;
    Move cut;           /* what the tried move does there; an illegal move if it takes nothing */
    size_t changed;     /* the line whose worth that changes, or NO_INDEX */
    uint64_t worths[2]; /* from this, to this */
} Unmasked;

/* Which piles get a line. One that the cursor is on always does. */
typedef enum { LINES_FOR_ALL, LINES_UNLESS_EMPTY } Lining;

/* Where `tried` is no legal move, a hint may ask what the winning move in the Nim would change. */
void unmasked_init(Unmasked *view, const BoardScene *scene, Lining lining, Move tried);
void unmasked_finish(Unmasked *view);
