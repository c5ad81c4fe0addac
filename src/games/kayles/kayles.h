/* What the files of Kayles share. */
#pragma once

#include "coach/disguise.h"

#define KAYLES_FORM(verb)                                                                          \
    verb " down pin {first} of row {place} | " verb " down pins {first} and {last} of row {place}"

extern const Strategy kayles_strategy;
extern const Words kayles_words;

/* A row's Grundy value, and whether some move leaves parts that are together worth `value`. */
uint64_t kayles_value(uint64_t row);
bool kayles_reaches(uint64_t row, uint64_t value);
Period kayles_period(void);

/* The pins that a legal move leaves on its right. */
static inline uint64_t kayles_rest(uint64_t row, Move move) {
    return row - move.first - move.amount;
}

/* Along a row, one pin comes before the two that begin with it. The next may be past the end. */
static inline Move kayles_next(Move move) {
    return move.amount == 1 ? (Move){move.place, 2, move.first}
                            : (Move){move.place, 1, move.first + 1};
}

/* Where a mirror explains the board: the move that makes every row one of a pair. */
bool kayles_is_mirrored(const Analysis *analysis, Move *move);
const char *kayles_hint_look(Hint *hint);
const char *kayles_hint_idea(Hint *hint);
const char *kayles_leaving(const Analysis *after, Vocabulary vocabulary);
