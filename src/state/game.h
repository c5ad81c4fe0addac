/* What each game's rules must say. */
#pragma once

#include "state/position.h"

typedef struct {
    bool erases;       /* a move removes a whole number, rather than part of a heap */
    bool has_variants; /* misère and take limits apply */
    Outcome (*outcome)(const Tally *tally, const Rules *rules);
    MoveFault (*check)(const Position *position, Move move);
} GameRules;

extern const GameRules nim_rules;
extern const GameRules chalkboard_rules;

const GameRules *game_rules(Game game);
