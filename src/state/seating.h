/* Who plays, and who starts. */
#pragma once

#include "base/error.h"
#include "state/game.h"

/* A person always sits in seat one. */
typedef enum { SEAT_ONE, SEAT_TWO } Seat;
enum { SEAT_COUNT = 2, NAME_MAX_BYTES = 1000 };

typedef struct {
    Level opponent;
    Seat first;
    uint64_t seed;
    char names[SEAT_COUNT][NAME_MAX_BYTES + 1]; /* empty for the usual name */
} Seating;

static inline Seat seat_other(Seat seat) {
    return seat == SEAT_ONE ? SEAT_TWO : SEAT_ONE;
}

extern const char *const level_names[LEVEL_COUNT];

const char *seating_name(const Seating *seating, Seat seat);
bool seating_has_usual_name(const Seating *seating, Seat seat);
const char *seating_usual_name(Level opponent, Seat seat);

/* Stores the name without extra spaces, or refuses it. An empty name restores the usual one. */
bool seating_set_name(Seating *seating, Seat seat, const char *name, Error *error);
bool seating_check_names(const Seating *seating, Error *error);
