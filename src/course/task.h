/* Something to do on a board: a step of a lesson, a drill, or a second try at a mistake. */
#pragma once

#include "base/error.h"
#include "state/position.h"

typedef enum {
    TASK_MOVE,    /* find any winning move */
    TASK_VERDICT, /* won or lost? */
    TASK_SUM,     /* what is the nim-sum? */
    TASK_VALUE,   /* what does this one pile play as? */
    TASK_SPLIT,   /* which groups make this heap? */
    TASK_LONE,    /* which groups have no partner? */
    TASK_HEAP,    /* which heap has the largest lone group? */
    TASK_SIZE,    /* what must the first such heap become? */
    TASK_PLAY,    /* beat the perfect computer from here */
    TASK_EXPLORE, /* try moves in a lost position, and see each one answered */
    TASK_EXAM,    /* TASK_PLAY, on boards of each game's usual size */
    TASK_DECIDE,  /* find a winning move, or say that there is none */
    TASK_LIST,    /* which sizes are lost, up to that of this one pile? */
    TASK_TEXT,    /* something to read, beside a board or none */
    TASK_KIND_COUNT
} TaskKind;

extern const char *const task_kind_names[TASK_KIND_COUNT];

typedef struct {
    TaskKind kind;
    Position position;
} Task;

/* One line, such as "move / nim, misere / 3 4 5". Only the kinds of a drill can be read back. */
const char *task_text(TaskKind kind, const Position *position);
bool task_parse(Task *task, const char *string, Error *error);

/* Reads the board, and refuses one on which this kind of task makes no sense. */
bool task_init(Task *task, TaskKind kind, const Rules *rules, const char *board, Error *error);
void task_finish(Task *task);
