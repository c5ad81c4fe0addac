/* Tasks on generated boards. */
#pragma once

#include "ai/dealer.h"
#include "base/random.h"
#include "course/task.h"

typedef struct {
    TaskKind kind;
    Rules rules;
    BoardShape shape;
    bool tricky;  /* no false rule finds a winning move */
    bool endgame; /* all heaps but one are single stones */
    /* No move is marked at the start, so the least move may be the answer. One heap has too few
     * moves to do without it. */
    bool unmarked;
} Recipe;

/* Whether its boards are sometimes won and sometimes lost. */
bool drill_may_be_lost(const Recipe *recipe);

/* Whether the shape holds enough boards that are worth asking about, as a fixed sample shows. */
bool drill_can_deal(const Recipe *recipe);

enum { BOARDS_REMEMBERED = 32 };

/* The latest boards that were asked about. Starts as {0}. */
typedef struct {
    uint64_t prints[BOARDS_REMEMBERED];
    size_t count; /* ever */
} SeenBoards;

void drill_note(SeenBoards *seen, const Position *board);

/* Never a board that was seen if the shape holds another, and then not the latest. */
void drill_deal(Task *task, const Recipe *recipe, const SeenBoards *seen, Random *random);
