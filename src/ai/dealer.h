/* Boards worth playing, and the matches that begin on them. */
#pragma once

#include "ai/analysis.h"
#include "state/match.h"

enum { DEALER_MOST_PILES = 20, PLANNED_ROUNDS = 7 };

typedef enum { SIZE_SMALL, SIZE_MEDIUM, SIZE_LARGE, SIZE_COUNT } BoardSize;

typedef struct {
    size_t fewest;
    size_t most;
    uint64_t largest;
} BoardShape;

typedef struct {
    BoardShape shape; /* of one count */
    bool starter_wins;
} RoundPlan;

/* How a game's boards are generated. */
typedef struct Dealing {
    BoardShape shapes[SIZE_COUNT];
    BoardShape rounds[PLANNED_ROUNDS]; /* of a match; the last that is given then holds */
    bool (*is_good_start)(const Analysis *analysis);

    /* The rest may be left out. */
    uint64_t (*deal_pile)(const Rules *rules, size_t place, uint64_t largest, Random *random);
    RoundPlan (*plan_round)(uint64_t round); /* from 0, in place of `rounds` */
    bool (*is_good_round)(const Analysis *analysis);
    bool (*can_deal)(const Rules *rules, Error *error);
    /* Between two people, where otherwise the starter can always win. */
    bool favours_either_starter;
} Dealing;

/* What the player asked for, on the command line or in Free play. */
typedef struct {
    Rules rules;
    Seating seating;
    BoardSize size;      /* of generated boards */
    bool choose_starter; /* after seeing the board */
} GameSettings;

/* The game in its plain form, against its usual opponent. */
GameSettings dealer_usual_settings(const Game *game);

/* False for rules that have no move within the limits of play, and so can only be solved. */
bool dealer_admits(const Rules *rules, Error *error);

/* The least size that has a move when it stands alone. The search for it stops at 256. */
uint64_t dealer_least_pile(const Rules *rules);

/* Any legal board of the shape, as far as the game's limits allow that. */
void dealer_draw(Position *position, const Rules *rules, BoardShape shape, Random *random);

/* An open position that the player to move wins or loses as asked, unless the shape holds none. */
void dealer_generate(Position *position, const Rules *rules, BoardShape shape, bool mover_wins,
                     Random *random);

/* The same, for another idea of a good start than the game's usual one, or for none. Returns how
 * many boards it drew. */
size_t dealer_generate_where(Position *position, const Rules *rules, BoardShape shape,
                             bool mover_wins, bool (*is_good)(const Analysis *), Random *random);

/* Starts a match on `board`, or on a generated one if that is NULL or empty. */
void dealer_deal(const GameSettings *settings, const NumberList *board, Match *match);

/* The same, but in rounds a generated board depends only on the rules and the seating's seed, and
 * either seat holds the winning side once in each round. */
void dealer_begin(const GameSettings *settings, const NumberList *board, Match *match);

/* Starts a match on as many piles as `like` has, each of about the same size. */
void dealer_deal_like(const GameSettings *settings, const Position *like, Match *match);

/* The game that follows `last`, which must be over. After the last round, that is the decider. */
void dealer_next_of_rounds(Match *next, const Match *last);
