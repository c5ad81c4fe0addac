/* What is agreed before a match: the rules, the seats and who starts. */
#pragma once

#include "ai/opponent.h"
#include "base/text.h"

/* A person always sits in seat one. */
typedef enum { SEAT_ONE, SEAT_TWO } Seat;
enum { SEAT_COUNT = 2, NAME_MAX_BYTES = 1000 };

typedef struct {
    Rules rules;
    Level opponent;
    Seat first;
    uint64_t seed;
    char names[SEAT_COUNT][NAME_MAX_BYTES + 1]; /* empty for the usual name */
} Terms;

static inline Seat seat_other(Seat seat) {
    return seat == SEAT_ONE ? SEAT_TWO : SEAT_ONE;
}

/* Nim against the perfect computer; the chalkboard hot-seat. */
Terms terms_default(Game game);

const char *terms_name(const Terms *terms, Seat seat);
const char *terms_usual_name(Level opponent, Seat seat);

/* Stores the name without extra spaces, or refuses it. An empty name restores the usual one. */
bool terms_set_name(Terms *terms, Seat seat, const char *name, Text *error);
bool terms_check_names(const Terms *terms, Text *error);
