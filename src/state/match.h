/* A game between two seats: who plays and on what terms, the moves so far, and who has won. */
#pragma once

#include "base/clock.h"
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

/* A game is its start plus its moves. Undone moves stay until another is played. */

/* The limits of play. `solve` and `judge` go further. */
enum { PLAY_MAX_COUNT = 1000, PLAY_MAX_VALUE = 1000000000, PLAY_MAX_MOVES = 100000 };

/* Whether a board is within them. Piles can split or merge, so one can pass them in play. */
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

/* Each copies the first `moves` moves. The first plays them; the second leaves them to be redone.
 */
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
