/* A board is a row of piles. Its game says which moves are legal, and when it is over. */
#pragma once

#include "base/reading/number_list.h"
#include "state/game.h"

#define NO_INDEX SIZE_MAX

/* Others may ask where a move stands. Only its game knows what the other two numbers mean. */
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

typedef struct {
    Rules rules;
    size_t count; /* of places, vacant ones too */
    uint64_t *piles;
    bool *vacant;
    size_t capacity; /* of those two */
} Position;

/* A board of the one pile that `pile` points to. It lasts to the end of the block, and needs no
 * finishing. */
#define POSITION_OF_ONE(rules, pile) ((Position){(rules), 1, (pile), &(bool){false}, 1})

/* From the side of the player who would move next. */
typedef enum { OUTCOME_OPEN, OUTCOME_MOVER_WON, OUTCOME_MOVER_LOST } Outcome;

/* Ways to go through the moves at one place. */
typedef enum { NUDGE_LEAST, NUDGE_FEWER, NUDGE_MORE, NUDGE_MOST } Nudge;

/* Starts as {0}. */
typedef struct {
    Move *items;
    size_t count;
    size_t capacity;
} MoveList;

void moves_add(MoveList *moves, Move move);

typedef struct GameRules {
    Edit (*edit)(const Position *board, Move move); /* of a legal move; see edit_set */
    /* Adds each legal move that stands at this pile, in the order of the arrow keys. */
    void (*list_moves)(const Position *board, size_t place, MoveList *moves);

    /* In place of that list, for a game whose piles have too many moves: whether one is legal;
     * another at the same place, a legal one if there is any; and the one that makes a cut. */
    bool (*allows)(const Position *board, Move move);
    Move (*nudge)(const Position *board, Move move, Nudge nudge);
    Move (*move_for)(const Position *board, Cut cut);

    /* The rest may be left out. */
    Outcome (*outcome)(const Position *board); /* if not that the game ends when no move is left */
    /* Brings numbers that may be given in several ways, as in any order, to the game's one. */
    void (*settle)(NumberList *numbers);
    /* If not every list of numbers is a board. It is always given the whole of one, settled. */
    bool (*check_board)(const uint64_t *piles, size_t count, Error *error);
    /* Settles the place of a move that was typed without one. It comes with the place of the
     * cursor, or with none. False if more must be said. */
    bool (*aim)(const Position *board, Move *move);
    uint64_t (*fingerprint)(const Position *board); /* equal for boards that play alike */
} GameRules;

/* For an `edit`: makes the pile at that place this size. Piles may be given in any order. */
void edit_set(Edit *edit, const Position *board, size_t place, uint64_t size);

/* A fingerprint, for a game in which the order of the piles makes no difference. */
uint64_t position_in_any_order(const Position *board);

/* Settles the numbers, and says whether the rules take them for a board. */
bool rules_settle_board(const Rules *rules, NumberList *numbers, Error *error);

void position_init(Position *position, const Rules *rules, const uint64_t *piles, size_t count);
void position_copy(Position *copy, const Position *position);
void position_copy_after(Position *copy, const Position *position, Move move);
void position_finish(Position *position);

Outcome position_outcome(const Position *position);
bool position_is_over(const Position *position);
bool position_allows(const Position *position, Move move);
Move position_nudge(const Position *position, Move move, Nudge nudge);
bool position_aim(const Position *position, Move *move);

/* It may be an illegal one, for the game to refuse. */
Move position_move_for(const Position *position, Cut cut);

/* Of moves that are typed alike, such as erasing one 6 or another, only one is. */
bool position_is_first_of_its_like(const Position *position, Move move);

/* These take a legal move. Playing returns what it takes to undo it. */
Edit position_edit(const Position *position, Move move);
Edit position_play(Position *position, Move move);
void position_apply(Position *position, const Edit *edit);
void position_unplay(Position *position, const Edit *edit);

/* The same for any move, with no changes unless it is legal. */
Edit position_edit_if_legal(const Position *position, Move move);

/* Adds the moves at one place. */
void position_list_moves(const Position *position, size_t place, MoveList *moves);

/* NO_MOVE if that place has none. */
Move position_least_at(const Position *position, size_t place);

/* The least move at the first place that has one, from `place` on in direction `step` (1 or -1).
 * NO_MOVE if there is none. */
Move position_seek(const Position *position, size_t place, int step);

/* The same, turning back at the edge. */
Move position_nearest(const Position *position, size_t place, int step);

/* Every legal move in turn: the first follows NO_MOVE, and NO_MOVE follows the last. */
Move position_next_move(const Position *position, Move last);

/* The first place that holds a pile of this size, or NO_INDEX. */
size_t position_find(const Position *position, uint64_t size);
/* Of piles in rising order: the first of this size or more; failing that, their count. */
size_t position_seek_size(const Position *board, uint64_t size);
uint64_t position_largest(const Position *position);

/* Equal for boards that hold the same piles in the same order under the same rules. Progress
 * files store it, so it never changes. */
uint64_t position_hash(const Position *position);
/* Equal for boards that play alike under one set of rules. */
uint64_t position_fingerprint(const Position *position);
