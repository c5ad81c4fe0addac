/* What the games that are Nim in disguise share. Each pile is worth its Grundy value: the least
 * number that is not the value of a position one move away. Under a take set the same values serve
 * in misère too. */
#pragma once

#include "ai/analysis.h"

bool grundy_tally_wins(const Tally *tally, const Rules *rules);
Move grundy_choose_win(const Analysis *won);
Move grundy_best_try(const Analysis *lost);
Move grundy_learner_move(const Analysis *analysis, Level level, Random *random);
bool grundy_is_good_start(const Analysis *analysis);

/* Of a legal move's replies: how many win, and whether any does not. */
typedef struct {
    size_t right;
    bool can_err;
} Replies;

Replies grundy_replies(const Position *board, Move move);

/* A Strategy's fields that need nothing but the game's rules and values. */
#define GRUNDY_STRATEGY                                                                            \
    .tally_wins = grundy_tally_wins, .choose_win = grundy_choose_win, .best_try = grundy_best_try, \
    .learner_move = grundy_learner_move
