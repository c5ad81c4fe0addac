/* A game between two seats: whose turn it is, undo, and who has won. */
#pragma once

#include "state/position.h"
#include "state/seating.h"

/* A game is its start plus its moves. Undone moves stay until another is played. */

/* The limits of play. `solve` and `judge` go further. */
enum { PLAY_MAX_COUNT = 1000, PLAY_MAX_VALUE = 1000000000, PLAY_MAX_MOVES = 100000 };

/* Piles can split or merge, so a board can pass them in play. */
static inline bool history_can_start(const Position *board) {
    return board->count <= PLAY_MAX_COUNT && position_largest(board) <= PLAY_MAX_VALUE;
}

typedef struct {
    Move move;
    Edit edit;
} Turn;

typedef struct {
    Position start;
    Position now;
    Turn *turns;
    size_t played; /* turns[played] to turns[length - 1] can be redone */
    size_t length;
    size_t capacity;
} History;

void history_init(History *history, const Position *start);
void history_finish(History *history);

/* Plays the move if it is legal, and the game is within its limit. */
bool history_play(History *history, Move move);

/* Undoes or redoes until `played` moves stand, at most `length`. */
void history_seek(History *history, size_t played);

typedef struct {
    Seating seating;
    History history;
    uint64_t hints; /* turns on which a hint was asked for */
    uint64_t undos;
    uint64_t earlier_wins[SEAT_COUNT];
    uint64_t used_ms[SEAT_COUNT]; /* of the clock */
    /* Where the seating has rounds, or a contest: */
    uint64_t earlier_games;
    uint64_t hints_by[SEAT_COUNT]; /* in all its games so far */
    bool keeps_board;              /* the players supplied it */
    bool earlier_help;             /* in a challenge's earlier games */
} Match;

void match_init(Match *match, const Seating *seating, const Position *start);
void match_init_on(Match *match, const Seating *seating, const Rules *rules, const uint64_t *piles,
                   size_t count);

/* Has its boards explained in its contest's words, or else in the game's. */
void match_choose_coach(Match *match);

/* Each copies the first `moves` moves. One plays them, and the other leaves them to be redone. */
void match_copy(Match *copy, const Match *match, size_t moves);
void match_copy_rewound(Match *copy, const Match *match, size_t moves);
void match_finish(Match *match);

const Position *match_position(const Match *match);
const Rules *match_rules(const Match *match);

/* Who makes the move that follows `played` moves. */
Seat match_seat_at(const Match *match, size_t played);
Seat match_turn(const Match *match);
bool match_is_computer(const Match *match, Seat seat);

bool match_is_timed(const Match *match, Seat seat);
uint64_t match_ms_left(const Match *match, Seat seat);

/* The seat to move has no time left, and so has lost. */
bool match_ran_out(const Match *match);
bool match_is_over(const Match *match);
Seat match_winner(const Match *match);

/* It is one of a match's games, or is played for a star. */
bool match_has_stakes(const Match *match);

/* It is over, and its rounds or its challenge have another game to come; or they have none. */
bool match_has_sequel(const Match *match);
bool match_is_decided(const Match *match);

/* It is the one more game that settles a drawn match. */
bool match_is_decider(const Match *match);

/* By a hint or undo in this game. */
bool match_had_help(const Match *match);

/* Whether its game shows lamps; and whether some seat then has fewer than all. */
bool match_has_lamps(const Match *match);
bool match_has_own_lamps(const Match *match);
/* Earlier wins and this game's, so that undoing a win takes its point back. */
uint64_t match_score(const Match *match, Seat seat);

/* By that score; SEAT_COUNT while it is level. */
Seat match_leader(const Match *match);

/* Each goes to the nearest turn of a person, and returns false if there is none. */
bool match_undo(Match *match);
bool match_redo(Match *match);
