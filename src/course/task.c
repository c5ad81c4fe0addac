#include "course/task.h"

#include <string.h>

#include "ai/verdict.h"
#include "base/fields.h"
#include "play/notation.h"
#include "play/plan.h"

const char *const task_kind_names[TASK_KIND_COUNT] = {"move", "verdict", "sum",
                                                      "play", "explore", "exam"};

void task_add_text(Text *out, TaskKind kind, const Position *position) {
    text_addf(out, "%s / ", task_kind_names[kind]);
    notation_add_rules(out, &position->rules);
    text_add(out, " / ");
    notation_add_board(out, position);
}

static const char *take_part(Text *part, const char *string) {
    const size_t size = strcspn(string, "/");
    Text raw = {0};
    text_add_bytes(&raw, string, size);
    text_clear(part);
    text_add_squeezed(part, text_str(&raw));
    text_finish(&raw);
    return string + size + (string[size] == '/' ? 1 : 0);
}

bool task_parse(Task *task, const char *string, Text *error) {
    Text kind_name = {0};
    Text rules_text = {0};
    const char *board = take_part(&rules_text, take_part(&kind_name, string));
    int kind = 0;
    Rules rules;
    const bool parsed =
        fields_choose(text_str(&kind_name), task_kind_names, TASK_SUM + 1, &kind, error) &&
        notation_parse_rules(text_str(&rules_text), &rules, error) &&
        task_init(task, (TaskKind)kind, &rules, board, error);
    text_finish(&kind_name);
    text_finish(&rules_text);
    return parsed;
}

static bool check_task(const Task *task, Text *error) {
    const bool won = verdict_of(&task->position).mover_wins;
    if (position_outcome(&task->position) != OUTCOME_OPEN) {
        return text_fail(error, "the game on this board is already over");
    }
    if (task->kind == TASK_MOVE && !won) {
        return text_fail(error, "this board has no winning move to find");
    }
    if (task->kind == TASK_EXPLORE && won) {
        return text_fail(error, "this board has a winning move, so not every try can be answered");
    }
    return true;
}

bool task_init(Task *task, TaskKind kind, const Rules *rules, const char *board, Text *error) {
    NumberList list = {0};
    const bool parsed = plan_parse_board(&list, board, error);
    task->kind = kind;
    position_init(&task->position, rules, list.values, list.count);
    list_finish(&list);
    if (parsed && check_task(task, error)) {
        return true;
    }
    task_finish(task);
    return false;
}

void task_finish(Task *task) {
    position_finish(&task->position);
}

const char *task_question(const Task *task) {
    static const char *const find[GAME_COUNT] = {
        [GAME_NIM] = "Find a winning move.",
        [GAME_CHALKBOARD] = "Find a safe number: one that does not leave the XOR at 0.",
    };
    if (task->kind == TASK_VERDICT) {
        return "It is your move, and both sides will play their best. Is the position won or lost?";
    }
    return task->kind == TASK_SUM ? "What is the nim-sum of these heaps?"
                                  : find[task->position.rules.game];
}

const char *task_tip(const Task *task) {
    if (task->kind == TASK_VERDICT) {
        return "Count the 1s in each column of the table. If every count is even, the position is "
               "lost; otherwise it is won. Lesson 5 explains why.";
    }
    return task->kind == TASK_SUM ? "Find the columns of the table with an odd number of 1s, and "
                                    "add up the sizes that stand over them. Lesson 5 explains why."
                                  : "";
}
