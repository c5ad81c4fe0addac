#include "tools/classroom/sheet.h"

#include <stdlib.h>

#include "ai/analysis.h"
#include "base/language.h"
#include "base/memory.h"

/* Problems come in pairs under one rule, since they stand two abreast. */
enum { PAIRS = 5, MOST_REDEALS = 30 };

static Problem *add_problem(Sheet *sheet, Task task, Vocabulary vocabulary) {
    sheet->problems =
        memory_reserve(sheet->problems, &sheet->capacity, sheet->count + 1, sizeof(Problem));
    sheet->problems[sheet->count] =
        (Problem){.task = task, .vocabulary = vocabulary, .step = sheet->count + 1};
    return &sheet->problems[sheet->count++];
}

/* Nothing is marked on paper. */
static Problem *deal_problem(Sheet *sheet, Recipe recipe, Dealer *dealer, Vocabulary vocabulary) {
    Task task;
    recipe.unmarked = true;
    drill_deal(&task, &recipe, &dealer->seen, &dealer->random);
    drill_note(&dealer->seen, &task.position);
    return add_problem(sheet, task, vocabulary);
}

void sheet_of_skill(Sheet *sheet, Skill skill) {
    /* It goes the way of the lessons, from one heap to the whole strategy. */
    static const struct {
        Skill skill;
        unsigned level;
    } mixture[PAIRS] = {
        {SKILL_LIMIT, 1}, {SKILL_SPLIT, 2}, {SKILL_VERDICT, 2}, {SKILL_SUM, 3}, {SKILL_MOVE, 4}};
    Dealer dealer = {.random = {sheet->seed}};
    text_set(&sheet->title, skill == SKILL_COUNT ? _("Nim puzzles") : skill_title(skill));
    for (unsigned pair = 0; pair < PAIRS; pair++) {
        const Recipe recipe =
            skill == SKILL_COUNT
                ? skill_recipe(mixture[pair].skill, mixture[pair].level, &dealer.random)
                : skill_recipe(skill, pair + 1, &dealer.random);
        deal_problem(sheet, recipe, &dealer, VOCABULARY_GROUPS);
        deal_problem(sheet, recipe, &dealer, VOCABULARY_GROUPS);
    }
}

static bool are_all_alike(const Sheet *sheet, size_t first) {
    size_t won = 0;
    for (size_t i = first; i < sheet->count; i++) {
        won += analyse(&sheet->problems[i].task.position).verdict.won ? 1 : 0;
    }
    return won == 0 || won == sheet->count - first;
}

/* Three boards or more that may be won or lost should show both. With two, that would tell. */
static void deal_step(Sheet *sheet, const Step *step, Dealer *dealer) {
    const size_t first = sheet->count;
    for (uint64_t run = 0; run < step->times; run++) {
        const Recipe recipe = step_recipe(step, run);
        const bool must_mix = run > 1 && run + 1 == step->times && drill_may_be_lost(&recipe);
        Problem *problem = deal_problem(sheet, recipe, dealer, step->vocabulary);
        for (int tries = 0; must_mix && tries < MOST_REDEALS && are_all_alike(sheet, first);
             tries++) {
            task_finish(&sheet->problems[--sheet->count].task);
            problem = deal_problem(sheet, recipe, dealer, step->vocabulary);
        }
        problem->table = step_table_at(step, run);
        problem->part = (char)(step->times > 1 ? 'a' + run : 0);
    }
}

static void add_step(Sheet *sheet, const Step *step, Dealer *dealer) {
    const size_t first = sheet->count;
    if (step_is_dealt(step)) {
        deal_step(sheet, step, dealer);
    } else {
        Task task = {.kind = step->task.kind};
        position_copy(&task.position, &step->task.position);
        add_problem(sheet, task, step->vocabulary)->table = step_table(step);
        sheet->problems[first].times = step->times;
    }
    text_set(&sheet->problems[first].say, text_str(&step->say));
    text_set(&sheet->problems[sheet->count - 1].then, text_str(&step->then));
}

void sheet_of_lesson(Sheet *sheet, const Lesson *lesson) {
    Dealer dealer = {.random = {sheet->seed}};
    sheet->is_lesson = true;
    text_set(&sheet->title, lesson->title.data);
    lesson_note_boards(lesson, &dealer.seen);
    for (size_t i = 0; i < lesson->count; i++) {
        size_t first = sheet->count;
        add_step(sheet, &lesson->steps[i], &dealer);
        for (; first < sheet->count; first++) {
            sheet->problems[first].step = i + 1;
        }
    }
}

void sheet_finish(Sheet *sheet) {
    for (size_t i = 0; i < sheet->count; i++) {
        task_finish(&sheet->problems[i].task);
        text_finish(&sheet->problems[i].say);
        text_finish(&sheet->problems[i].then);
    }
    free(sheet->problems);
    text_finish(&sheet->title);
}
