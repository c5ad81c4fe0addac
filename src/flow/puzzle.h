/* Working on one task. Lessons, drills and a review's "try again" all run on this. */
#pragma once

#include "course/step.h"
#include "flow/app.h"

typedef enum {
    PUZZLE_IGNORED,
    PUZZLE_BUSY,
    PUZZLE_SLIPPED, /* the fault is on show; the winning move comes next, and then PUZZLE_MISSED */
    PUZZLE_MISSED,
    PUZZLE_SOLVED
} PuzzleEvent;

/* Starts as {0}. */
typedef struct {
    Request also_offers; /* these two are the owner's to set, and outlast a task */
    bool is_marked;
    Activity *owner;
    const Step *step; /* its `tip` and `then` may be empty */
    Text heading;
    Match match;
    size_t retry_from; /* the moves that stood before the last try */
    Move tried[STEP_MOST_TIMES];
    size_t tried_count;
    bool hinted;
    bool helped; /* by a hint, or by an earlier miss */
} Puzzle;

/* The step must outlive the puzzle's use of it. */
void puzzle_start(Puzzle *puzzle, Activity *owner, const Step *step, const char *heading);
void puzzle_finish(Puzzle *puzzle);

/* After PUZZLE_MISSED or PUZZLE_SOLVED the scene asks for a choice, and the owner adds them.
 * REQUEST_RETRY and REQUEST_PLAY_ON are handled here. */
PuzzleEvent puzzle_act(Puzzle *puzzle, const Action *action);

/* Adds "Try again" after a miss, or "Play on", if there is a game left to play. */
void puzzle_offer_retry(const Puzzle *puzzle);
void puzzle_offer_play_on(const Puzzle *puzzle, const char *label);
