#include "course/task.h"

#include "ai/analysis.h"
#include "base/fields.h"
#include "base/language.h"
#include "coach/coach.h"
#include "course/quiz.h"
#include "games/registry.h"
#include "state/notation.h"

const char *const task_kind_names[TASK_KIND_COUNT] = {"move", "verdict", "sum",  "value", "split",
                                                      "lone", "heap",    "size", "play",  "explore",
                                                      "exam", "decide",  "list", "text"};

const char *task_text(TaskKind kind, const Position *position) {
    return phrase("%s / %s / %s", task_kind_names[kind], rule_text_of(&position->rules),
                  notation_board(position));
}

bool task_parse(Task *task, const char *string, Error *error) {
    static const TaskKind drills[] = {TASK_MOVE, TASK_VERDICT, TASK_SUM, TASK_VALUE, TASK_SPLIT};
    const char *names[COUNT_OF(drills)];
    for (size_t i = 0; i < COUNT_OF(drills); i++) {
        names[i] = task_kind_names[drills[i]];
    }
    int drill = 0;
    Rules rules;
    return fields_choose(next_part(&string), names, COUNT_OF(names), &drill, error) &&
           rule_text_parse(next_part(&string), &rules, error) &&
           task_init(task, drills[drill], &rules, string, error);
}

static bool is_about_groups(TaskKind kind) {
    return kind == TASK_SPLIT || kind == TASK_LONE || kind == TASK_HEAP || kind == TASK_SIZE;
}

static bool check_task(const Task *task, Error *error) {
    const Teaching teaching = teaching_of(&task->position.rules);
    const bool won = analyse(&task->position).won;
    if (position_is_over(&task->position)) {
        return error_set(error, _("the game on this board is already over"));
    }
    if ((is_about_groups(task->kind) || (task->kind == TASK_SUM && !has_table(&task->position))) &&
        (!teaching.asks_groups || position_largest(&task->position) > QUIZ_LARGEST_HEAP)) {
        return error_set(error, _("this question needs plain Nim, with heaps of %d at most"),
                         QUIZ_LARGEST_HEAP);
    }
    if (task->kind == TASK_VALUE && (!teaching.asks_values || task->position.count != 1 ||
                                     position_largest(&task->position) > QUIZ_LARGEST_HEAP)) {
        return error_set(error,
                         _("this question needs one heap of a take set or a rule, or one row of "
                           "pins, of %d at most"),
                         QUIZ_LARGEST_HEAP);
    }
    if (task->kind == TASK_SPLIT && task->position.count != 1) {
        return error_set(error, _("only one heap can be split at a time"));
    }
    if ((task->kind == TASK_MOVE || task->kind == TASK_HEAP || task->kind == TASK_SIZE) && !won) {
        return error_set(error, _("this board has no winning move to find"));
    }
    if (task->kind == TASK_EXPLORE && won) {
        return error_set(error,
                         _("this board has a winning move, so not every try can be answered"));
    }
    return true;
}

static bool can_list_sizes(const Rules *rules, Error *error) {
    return (teaching_of(rules).fewest_dealt == 1 && rules->game->usual_piles == 0) ||
           error_set(error, _("a list of lost sizes needs a game in which a heap's size is all "
                              "that matters, such as Nim, a take set or Kayles"));
}

bool task_init(Task *task, TaskKind kind, const Rules *rules, const char *board, Error *error) {
    NumberList list = {0};
    const bool parsed = (kind != TASK_LIST || can_list_sizes(rules, error)) &&
                        notation_parse_board(&list, notation_numbers(rules, board), error) &&
                        analysis_admits(rules, &list, error);
    task->kind = kind;
    position_init(&task->position, rules, list.values, list.count);
    list_finish(&list);
    if (parsed && (kind == TASK_LIST || check_task(task, error))) {
        return true;
    }
    task_finish(task);
    return false;
}

void task_finish(Task *task) {
    position_finish(&task->position);
}
