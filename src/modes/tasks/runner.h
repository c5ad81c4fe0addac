/* Working on one task after another: posing it, its hints, and judging the answer. A lesson, a
 * round of drills and a second try at a mistake are scripts for this one activity. */
#pragma once

#include "course/step.h"
#include "modes/tasks/size_grid.h"

typedef enum {
    ANSWER_OPEN,
    ANSWER_SLIPPED, /* the fault is on show; the winning move comes next, and then ANSWER_MISSED */
    ANSWER_MISSED,
    ANSWER_RIGHT,
} Answer;

typedef struct Runner Runner;

typedef struct {
    size_t size; /* of its own struct, which begins with a Runner */
    /* Never with ANSWER_OPEN. The scene asks for a choice, and this adds them. */
    void (*answered)(Runner *runner, Answer answer);
    /* The rest may be left out. */
    const Binding *bindings;
    void (*hinted)(Runner *runner);
    void (*finish)(Runner *runner);
} Script;

struct Runner {
    Activity activity;
    const Script *script;
    const Command *also_offers; /* these three are the script's to set */
    bool is_marked;
    Step dealt;       /* room for a step that is made for the occasion */
    const Step *step; /* its `tip` and `then` may be empty */
    Text heading;
    Match match;
    SizeGrid grid;
    size_t retry_from; /* the moves that stood before the last try */
    Move tried[STEP_MOST_TIMES];
    size_t tried_count;
    bool hinted;
    bool helped; /* by a hint, or by an earlier miss */
};

extern const Command command_claim;
extern const Command command_reveal;

Runner *runner_push(App *app, const Script *script);

/* The step must last until the next one. */
void runner_start(Runner *runner, const Step *step, const char *heading);

/* Adds "Try again" after a miss, or "Play on", if there is a game left to play. */
void runner_offer_retry(Runner *runner);
void runner_offer_play_on(Runner *runner, const char *label);
