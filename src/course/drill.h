/* Tasks on generated boards. */
#pragma once

#include "ai/dealer.h"
#include "ai/strategy.h"
#include "base/random.h"
#include "course/task.h"

typedef struct {
    TaskKind kind;
    Rules rules;
    BoardShape shape;
    bool tricky;  /* no false rule finds a winning move */
    bool endgame; /* all heaps but one are single stones */
} Recipe;

/* Whether the shape holds enough boards that are worth asking about, as a fixed sample shows. */
bool drill_can_deal(const Recipe *recipe);

/* Never the board of `last`, which may be empty, if the shape holds another. */
void drill_deal(Task *task, const Recipe *recipe, const Position *last, Random *random);
