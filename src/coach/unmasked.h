/* The Nim that a disguised board plays as, as its picture shows it: a heap on each line. */
#pragma once

#include "coach/words.h"

/* Must stay where it is. */
typedef struct {
    size_t *places; /* of the real board, one for each line */
    bool *counts;   /* for each line: whether its pile can play as anything */
    Match match;    /* its board has a heap for each line, and it is the same seat's turn */
    Analysis analysis;
    Move cut;           /* what the tried move does there; of amount 0 if it takes nothing */
    size_t changed;     /* the line whose worth that changes, or NO_INDEX */
    uint64_t worths[2]; /* from this, to this */
} Unmasked;

/* Where `tried` is no legal move, `cuts` asks what the winning move in the Nim would change.
 * Cleared rows of pins get no line, unless they are at `focus`. */
void unmasked_init(Unmasked *view, const Analysis *analysis, Seat turn, Move tried, bool cuts,
                   size_t focus);
void unmasked_finish(Unmasked *view);
