/* A move, as a player names it and as it changes the board. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define NO_INDEX SIZE_MAX

/* Others may ask where it stands. Only its game knows what the other two numbers mean. */
typedef struct {
    size_t place; /* which pile, from 0 */
    uint64_t amount;
    uint64_t detail;
} Move;

#define NO_MOVE ((Move){.place = NO_INDEX})

/* What becomes of one pile. */
typedef struct {
    size_t place;
    uint64_t before;
    size_t parts; /* 2 if it splits; 0 if it goes, and leaves its place vacant */
    uint64_t after[2];
    uint64_t kept; /* how many of its things stand before the cut, or before those that go */
} Change;

enum { EDIT_MOST_CHANGES = 4 };

/* All that others see of a move: marks, previews, animation and hints come from this. */
typedef struct {
    size_t count;
    Change changes[EDIT_MOST_CHANGES]; /* by rising place */
} Edit;

/* Some of a pile's things, as a player points at them: so many, which follow the `kept`. */
typedef struct {
    size_t place;
    uint64_t count;
    uint64_t kept;
} Cut;

static inline bool move_equals(Move a, Move b) {
    return a.place == b.place && a.amount == b.amount && a.detail == b.detail;
}

static inline bool move_exists(Move move) {
    return move.place != NO_INDEX;
}

/* NULL if that pile stays as it is. */
static inline const Change *edit_at(const Edit *edit, size_t place) {
    for (size_t i = 0; i < edit->count; i++) {
        if (edit->changes[i].place == place) {
            return &edit->changes[i];
        }
    }
    return NULL;
}

static inline uint64_t change_left(const Change *change) {
    return change->after[0] + change->after[1];
}

/* What that pile loses, which may be nothing. */
static inline Cut edit_cut(const Edit *edit, size_t place) {
    const Change *change = edit_at(edit, place);
    return change == NULL || change_left(change) > change->before
               ? (Cut){.place = place}
               : (Cut){place, change->before - change_left(change), change->kept};
}
