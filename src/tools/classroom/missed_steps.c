/* The steps of lessons and homework at which pupils went wrong. */
#include <stdlib.h>
#include <string.h>

#include "base/fields.h"
#include "base/language.h"
#include "base/memory.h"
#include "base/phrase.h"
#include "tools/classroom/pages.h"

enum { SHOWN_STEPS = 5 };

typedef struct {
    const char *name; /* these two point into the progress of one pupil who took it */
    const StepMarks *step;
    size_t found;  /* after so many others */
    size_t missed; /* by so many pupils */
    size_t asked;
} SharedStep;

typedef struct {
    SharedStep *items;
    size_t capacity;
    StringSet keys; /* one for each */
} SharedSteps;

static const char *say_question(const char *question) {
    static const char *const tasks[TASK_KIND_COUNT] = {
        [TASK_MOVE] = N_("find a winning move"),
        [TASK_VERDICT] = N_("say won or lost"),
        [TASK_SUM] = N_("give the nim-sum"),
        [TASK_VALUE] = N_("give the worth"),
        [TASK_SPLIT] = N_("split into groups"),
        [TASK_LONE] = N_("find the groups with no partner"),
        [TASK_HEAP] = N_("find the heap to change"),
        [TASK_SIZE] = N_("find the heap's new size"),
        [TASK_PLAY] = N_("win a game"),
        [TASK_EXAM] = N_("win whole games"),
        [TASK_DECIDE] = N_("find a winning move or none"),
    };
    int kind = TASK_TEXT;
    fields_choose(next_part(&question), task_kind_names, TASK_KIND_COUNT, &kind, NULL);
    next_part(&question); /* the rules */
    const char *board = next_part(&question);
    if (kind == TASK_LIST && *board != '\0') {
        /* TRANSLATORS: A step's task. The slot is a number. */
        return phrase(_("list the lost sizes up to %s"), board);
    }
    const char *task = tasks[kind] != NULL ? _(tasks[kind]) : task_kind_names[kind];
    /* TRANSLATORS: A step's task, as "find a winning move", and its board, as "3 4 5". */
    return *board != '\0' ? phrase(_("%1$s, on %2$s"), task, board) : task;
}

static const char *say_step(const HomeworkList *class, const char *name, const StepMarks *step) {
    /* TRANSLATORS: A lesson's title, a step such as 4 or 4b, and that step's task. */
    return phrase(_("\"%1$s\", step %2$s: %3$s."), homework_label(class, name),
                  marks_say_place(step), say_question(step->question));
}

static bool was_missed(const StepMarks *step) {
    return step->number > 0 && step->marks.right < step->marks.asked;
}

void missed_steps_add_for_pupil(Scene *page, const Progress *progress, const HomeworkList *class) {
    const MarkBook *book = &progress->marks;
    size_t count = 0;
    for (size_t i = 0; i < book->keys.count; i++) {
        for (const StepMarks *step = book->lists[i].steps;
             step < book->lists[i].steps + book->lists[i].count; step++) {
            if (was_missed(step)) {
                if (count++ == 0) {
                    scene_add_item(page, ITEM_HEADING, _("Missed steps"), "");
                }
                scene_add_item(page, ITEM_PARAGRAPH,
                               say_step(class, book->lists[i].name.data, step), "");
            }
        }
    }
}

static void count_steps(SharedSteps *shared, const char *work, MarkList list) {
    for (size_t i = 0; i < list.count; i++) {
        const StepMarks *step = &list.steps[i];
        const char *key = phrase("%s\n%zu\n%s", step->question, step->part, work);
        const size_t at = strings_find(&shared->keys, key);
        shared->items =
            memory_reserve(shared->items, &shared->capacity, at + 1, sizeof(SharedStep));
        if (at == shared->keys.count) {
            strings_add(&shared->keys, key);
            shared->items[at] = (SharedStep){list.name.data, step, at, 0, 0};
        }
        if (step->marks.date > shared->items[at].step->marks.date) {
            shared->items[at].step = step; /* whose number is likeliest to be the file's now */
        }
        shared->items[at].missed += was_missed(step) ? 1 : 0;
        shared->items[at].asked += step->marks.asked > 0 ? 1 : 0;
    }
}

/* Of two that as many missed, the one that fewer were asked is the harder. */
static int most_missed_first(const void *left, const void *right) {
    const SharedStep *a = left;
    const SharedStep *b = right;
    if (a->missed != b->missed || a->asked != b->asked) {
        return (a->missed != b->missed ? a->missed > b->missed : a->asked < b->asked) ? -1 : 1;
    }
    const int order = (int)a->step->number - (int)b->step->number;
    return order != 0 ? order : (int)a->found - (int)b->found;
}

void missed_steps_add_for_class(Scene *page, const Roster *roster, const HomeworkList *class) {
    SharedSteps shared = {0};
    for (size_t pupil = 0, mark = phrase_mark(); pupil < roster->count;
         pupil++, phrase_release(mark)) {
        const MarkBook *book = &roster->pupils[pupil].progress.marks;
        for (size_t i = 0; i < book->keys.count; i++) {
            count_steps(&shared, text_str(&book->keys.items[i]), book->lists[i]);
        }
    }
    if (shared.items != NULL) {
        qsort(shared.items, shared.keys.count, sizeof(SharedStep), most_missed_first);
    }
    for (size_t i = 0; shared.items != NULL && i < min_size(shared.keys.count, SHOWN_STEPS) &&
                       shared.items[i].missed > 0;
         i++) {
        const SharedStep *step = &shared.items[i];
        if (i == 0) {
            scene_add_item(page, ITEM_HEADING, _("The steps that most pupils missed"), "");
        }
        scene_add_item(
            page, ITEM_PARAGRAPH,
            /* TRANSLATORS: So many pupils got it wrong. The last slot is a lesson and its step. */
            phrase(_("%1$zu of %2$zu missed %3$s"), step->missed, step->asked,
                   say_step(class, step->name, step->step)),
            "");
    }
    free(shared.items);
    strings_finish(&shared.keys);
}
