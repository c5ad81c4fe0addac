/* Who plays, who starts, and on what terms. */
#pragma once

#include "base/clock.h"

#include "base/error.h"
#include "state/position.h"

/* A person always sits in seat one. */
typedef enum { SEAT_ONE, SEAT_TWO, SEAT_COUNT } Seat;
enum { NAME_MAX_BYTES = 1000, MOST_ROUNDS = 99, MOST_CLOCK_SECONDS = 86400 };

/* All that a seating knows of a rival. characters/rival.h has the rest. */
typedef struct {
    const char *id;
    const char *name;
    const char *within; /* in mid-sentence: "the Hare" */
} Character;

/* What a game against a character is played for. Each belongs to a mode. */
typedef struct {
    const char *key;  /* of its line in a record */
    const char *name; /* and that line's value; NULL where it is the seating's day */
    /* That decide it, with hints that keep to the rival's stage; 0 where nothing is at stake. */
    uint64_t wins;
    bool is_dare;        /* its board is a lost or a hard one */
    const char *refusal; /* of a record with the wrong opponent, with rounds or with a clock */
    const struct Terms *terms; /* modes/play/play.h */
    /* The rest is for a contest that goes by the day, under any rule. */
    const Character *(*host)(void);
    const char *hosts_only_this; /* the refusal of that character in any other game */
    const char *title;
    const char *verb;
    const struct Coach *(*coach_for)(const Position *start, Date day); /* which may give NULL */
} Contest;

/* Those of all the modes; NULL past the last. */
const Contest *contest_at(size_t index);

/* How much of the XOR a person is shown, in a game that has lamps. */
typedef enum { LAMPS_ALL, LAMPS_BOARD, LAMPS_NONE, LAMPS_COUNT } Lamps;

typedef struct {
    Level opponent;
    Seat first;
    uint64_t seed;
    uint64_t rounds;                            /* of two games each; 0 outside a match */
    uint64_t clock_seconds;                     /* each person's, for a game; 0 for no clock */
    char names[SEAT_COUNT][NAME_MAX_BYTES + 1]; /* empty for the usual name */
    const Character *character;                 /* in seat two, in place of the level; or NULL */
    const Contest *contest;                     /* or NULL */
    Lamps lamps[SEAT_COUNT];
    Date day; /* of a contest that goes by the day, or 0 */
} Seating;

static inline Seat seat_other(Seat seat) {
    return seat == SEAT_ONE ? SEAT_TWO : SEAT_ONE;
}

static inline uint64_t seating_wins_needed(const Seating *seating) {
    return seating->contest != NULL ? seating->contest->wins : 0;
}

static inline bool seating_is_dare(const Seating *seating) {
    return seating->contest != NULL && seating->contest->is_dare;
}

extern const char *const level_names[LEVEL_COUNT];
extern const char *const lamp_names[LAMPS_COUNT];

/* In English, as files and scripts have it. coach/sentences.h has it for the player. */
const char *seating_name(const Seating *seating, Seat seat);
bool seating_has_usual_name(const Seating *seating, Seat seat);
const char *seating_usual_name(const Seating *seating, Seat seat);

/* The level or the rival in seat two, as the command line and files name it. */
const char *seating_opponent(const Seating *seating);

/* Stores the name without extra spaces, or refuses it. An empty name restores the usual one. */
bool seating_set_name(Seating *seating, Seat seat, const char *name, Error *error);
bool seating_check_names(const Seating *seating, Error *error);
/* Releases stored names that differ only in the case of a letter outside ASCII, so these pass. */
bool seating_check_stored_names(const Seating *seating, Error *error);

bool seating_set_rounds(Seating *seating, const char *text, Error *error);
bool seating_set_clock(Seating *seating, const char *text, Error *error);
/* A name for each seat, or one for both. */
bool seating_set_lamps(Seating *seating, const char *text, Error *error);
