/* One step of a lesson, or a drill in the same shape. */
#pragma once

#include "base/random.h"
#include "coach/coach.h"
#include "course/drills.h"

enum { STEP_MOST_TIMES = 9 };

/* A setting that may change as right answers mount up. Its last value then holds. */
typedef struct {
    uint64_t values[STEP_MOST_TIMES];
    size_t count;
} Stages;

typedef struct {
    Task task; /* with an empty board, if the step deals its own */
    Vocabulary vocabulary;
    Stages shows; /* as TableMode */
    Stages heaps;
    Stages largest;
    uint64_t times;               /* different moves to try, or right answers to collect */
    Rules games[STEP_MOST_TIMES]; /* that an exam plays in turn, if not the task's alone */
    size_t game_count;
    bool starts_unmarked; /* see Recipe */
    Text say;             /* before the task */
    Text tip;             /* on request */
    bool has_own_tip;     /* even an empty one, in place of the usual */
    Text miss;            /* after a wrong verdict, in place of the usual explanation */
    Text then;            /* once it is done */
    Text answer;          /* the author's claim, which is checked when the lesson is read */
    size_t line;
} Step;

/* Its boards come in turn, and the first `times` are each a question. */
bool step_is_dealt(const Step *step);

uint64_t step_questions(const Step *step);

/* "" if it has none. */
const char *step_tip(const Step *step);

TableMode step_table(const Step *step);

/* Of the dealt board that follows `run` right answers. */
TableMode step_table_at(const Step *step, uint64_t run);
BoardShape step_shape(const Step *step, uint64_t run); /* as far as the file gives one */
Recipe step_recipe(const Step *step, uint64_t run);

/* A step with no script, for a drill. Takes over the task; `origin` goes before the question. */
void step_from_task(Step *step, const Task *task, const char *origin, Vocabulary vocabulary);

/* Whether there are boards to deal at each stage of a step that deals its own. */
bool step_can_deal(const Step *step, Error *error);

/* Checks `answer` and `times`, as far as the step has been read. An error gives the right value. */
bool step_check_claims(const Step *step, Error *error);

/* Where a pupil is among a lesson's dealt boards. */
typedef struct {
    Random random;
    SeenBoards seen;
    uint64_t dealt;   /* boards in this step */
    uint64_t right;   /* answers in it */
    bool missed;      /* the last one, so the next board has the help of the stage before */
    bool is_homework; /* whose questions do not depend on the answers before them */
} Dealer;

/* Replaces `dealt`, which starts as {0}, by the next board. */
void step_deal(Step *dealt, const Step *step, Dealer *dealer);
void step_finish(Step *step);
