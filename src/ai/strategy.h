/* What the ai layer must know about each game. */
#pragma once

#include "ai/generate.h"
#include "ai/opponent.h"
#include "ai/verdict.h"

typedef struct {
    Verdict (*verdict)(const Tally *tally, const Rules *rules);
    bool (*winning_move_at)(const Position *position, size_t index, Move *move);
    Move (*best_try)(const Position *position);
    Move (*learner_move)(const Position *position, Level level, Random *random);
    bool (*is_good_start)(const Position *position);
    BoardShape shapes[SIZE_COUNT];
} Strategy;

const Strategy *strategy_of(Game game);

Verdict nim_verdict(const Tally *tally, const Rules *rules);
bool nim_winning_move_at(const Position *position, size_t index, Move *move);
bool nim_is_good_start(const Position *position);
Move nim_best_try(const Position *position);
Move nim_learner_move(const Position *position, Level level, Random *random);

Verdict chalkboard_verdict(const Tally *tally, const Rules *rules);
bool chalkboard_winning_move_at(const Position *position, size_t index, Move *move);
bool chalkboard_is_good_start(const Position *position);
Move chalkboard_best_try(const Position *position);
Move chalkboard_learner_move(const Position *position, Level level, Random *random);
