/* A board is a row of piles. Its game says which moves are legal, and when it is over. */
#pragma once

#include "state/game.h"
#include "state/move.h"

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

typedef struct GameRules {
    Outcome (*outcome)(const Position *position);
    bool (*allows)(const Position *position, Move move); /* its place holds a pile */
    Edit (*edit)(const Position *position, Move move);   /* of a legal move */
    /* Another move at the same place; a legal one, if there is any. */
    Move (*nudge)(const Position *position, Move move, Nudge nudge);
    /* Settles the place of a move of which only the amount was typed. It comes with the place of
     * the cursor, or with none. False if more must be said. */
    bool (*aim)(const Position *position, Move *move);
    uint64_t (*fingerprint)(const Position *position); /* equal for boards that play alike */
} GameRules;

/* Parts that several games' rules share. */
Outcome position_last_move_wins(const Position *position);
Move position_nudge_amount(Move move, Nudge nudge, uint64_t most);
bool position_aim_at_only_pile(const Position *position, Move *move);
uint64_t position_in_any_order(const Position *position); /* a fingerprint */

void position_init(Position *position, const Rules *rules, const uint64_t *piles, size_t count);
void position_copy(Position *copy, const Position *position);
void position_copy_after(Position *copy, const Position *position, Move move);
void position_finish(Position *position);

Outcome position_outcome(const Position *position);
bool position_is_over(const Position *position);
bool position_allows(const Position *position, Move move);
Move position_nudge(const Position *position, Move move, Nudge nudge);
bool position_aim(const Position *position, Move *move);

/* Of moves that are typed alike, such as erasing one 6 or another, only one is. */
bool position_is_first_of_its_like(const Position *position, Move move);

/* These take a legal move. Playing returns what it takes to undo it. */
Edit position_edit(const Position *position, Move move);
Edit position_play(Position *position, Move move);
void position_apply(Position *position, const Edit *edit);
void position_unplay(Position *position, const Edit *edit);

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
uint64_t position_largest(const Position *position);

/* Equal for boards that hold the same piles in the same order under the same rules. Progress
 * files store it, so it never changes. */
uint64_t position_hash(const Position *position);
uint64_t position_fingerprint(const Position *position);
