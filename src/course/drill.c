#include "course/drill.h"

#include "ai/dealer.h"
#include "games/registry.h"

enum { ANSWERS_PER_LEVEL = 3, FIRST_VARIANT_LEVEL = 5 };

static const BoardShape heap_shapes[DRILL_LEVELS] = {
    {2, 3, 3}, {3, 3, 5}, {3, 3, 7}, {3, 4, 9}, {4, 4, 15}, {4, 5, 15}, {4, 5, 27}, {5, 6, 31},
};

/* Counts are even, so that a safe number is also a winning one. */
static const BoardShape slate_shapes[DRILL_LEVELS] = {
    {4, 4, 3}, {4, 4, 5}, {4, 4, 7}, {6, 6, 7}, {6, 6, 15}, {8, 8, 15}, {8, 8, 31}, {10, 10, 31},
};

void drill_score(DrillLevel *level, bool right) {
    level->streak = right ? level->streak + 1 : 0;
    if (right && level->streak % ANSWERS_PER_LEVEL == 0 && level->rank + 1 < DRILL_LEVELS) {
        level->rank++;
    } else if (!right && level->rank > 0) {
        level->rank--;
    }
}

static Rules draw_nim_rules(const DrillLevel *level, TaskKind kind, Random *random) {
    Rules rules = {.game = &nim_game};
    if (level->rank >= FIRST_VARIANT_LEVEL && kind != TASK_SUM) {
        const uint64_t variant = random_between(random, 0, 3);
        rules.misere = variant == 0;
        rules.max_take = variant == 1 ? random_between(random, 3, 5) : 0;
    }
    return rules;
}

/* The four kinds come in turn, so that none is ever missed out. */
void drill_generate(Task *task, DrillLevel *level, Random *random) {
    static const TaskKind nim_kinds[] = {TASK_VERDICT, TASK_SUM, TASK_MOVE};
    const size_t turn = (size_t)(level->generated++ % (COUNT_OF(nim_kinds) + 1));
    if (turn == COUNT_OF(nim_kinds)) {
        task->kind = TASK_MOVE;
        dealer_generate(&task->position, &(Rules){.game = &chalkboard_game},
                        slate_shapes[level->rank], true, random);
        return;
    }
    task->kind = nim_kinds[turn];
    const Rules rules = draw_nim_rules(level, task->kind, random);
    const uint64_t lost_one_in = task->kind == TASK_SUM ? 6 : 2;
    const bool won = task->kind == TASK_MOVE || random_between(random, 1, lost_one_in) > 1;
    dealer_generate(&task->position, &rules, heap_shapes[level->rank], won, random);
}
