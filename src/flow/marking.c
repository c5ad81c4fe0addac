#include "flow/marking.h"

#include <stdio.h>
#include <string.h>

#include "base/phrase.h"
#include "flow/report/standing.h"

static void keep(App *app, const char *name, StepMarks step) {
    (void)date_today(&step.marks.date, NULL); /* a clock that is wrong leaves no date */
    app_keep(app, (ProgressChange){.kind = PROGRESS_MARKS, .subject = name, .marks = step});
}

void marking_add(App *app, WorkKind kind, const char *item, Marks marks) {
    keep(app, marks_name(kind, item), (StepMarks){.marks = marks});
}

/* A capital letter that was mended must not make it other homework. */
static const char *as_stored(const Progress *progress, const char *name) {
    HomeworkList own;
    homework_of_pupil(&own, progress);
    const char *stored = phrase("%s", standing_in_homework(progress, &own, name).name);
    homework_finish(&own);
    return stored;
}

const char *marking_name_homework(App *app, const Lesson *lesson, const char *content) {
    const char *name = as_stored(app_progress(app), marks_name(WORK_HOMEWORK, lesson->title.data));
    const char *untitled = marks_untitled_name(content);
    const uint64_t reached = counters_get(&app_progress(app)->steps, untitled);
    if (app_has_done(app, untitled)) {
        app_keep(app, (ProgressChange){.kind = PROGRESS_LESSON_DONE, .subject = name});
    } else if (reached == 0) {
        return name;
    }
    if (reached > counters_get(&app_progress(app)->steps, name)) {
        app_keep(app, (ProgressChange){.kind = PROGRESS_STEP, .subject = name, .number = reached});
    }
    app_record(app, (ProgressChange){.kind = PROGRESS_LESSON_GONE, .subject = untitled});
    return name;
}

static const Step *step_of(MarkedStep step) {
    return &step.lesson->steps[step.at];
}

/* Rules and a board that are too long are left out. */
static const char *question_of(const Task *task) {
    const char *whole = task->position.count < QUESTION_BYTES
                            ? squeezed(task_text(task->kind, &task->position))
                            : NULL;
    return whole != NULL && strlen(whole) + sizeof " / 200" <= QUESTION_BYTES
               ? whole
               : phrase("%s / /", task_kind_names[task->kind]);
}

static StepMarks blank_marks(MarkedStep step) {
    const char *question = question_of(&step_of(step)->task);
    size_t count = 0;
    for (size_t i = 0, mark = phrase_mark(); i <= step.at; i++, phrase_release(mark)) {
        count += strcmp(question_of(&step.lesson->steps[i].task), question) == 0 ? 1 : 0;
    }
    StepMarks blank = {.number = step.at + 1};
    (void)snprintf(blank.question, sizeof blank.question, "%s",
                   count > 1 ? phrase("%s / %zu", question, count) : question);
    return blank;
}

static StepMarks marks_so_far(MarkedStep step) {
    const StepMarks blank = blank_marks(step);
    const StepMarks *kept =
        marks_of_step(&app_progress(step.app)->marks, step.name, blank.question);
    return kept != NULL ? *kept : blank;
}

static void add(MarkedStep step, Marks marks, bool done) {
    StepMarks more = marks_so_far(step);
    if (!more.done) {
        more.number = step.at + 1;
        more.marks = marks;
        more.done = done;
        keep(step.app, step.name, more);
    }
}

void marking_answer(MarkedStep step, bool right) {
    if (step_of(step)->task.position.count == 0 || marks_so_far(step).marks.asked == 0) {
        add(step, (Marks){.right = right ? 1 : 0, .asked = 1}, false);
    }
}

void marking_hint(MarkedStep step) {
    add(step, (Marks){.hints = 1}, false);
}

void marking_done(MarkedStep step) {
    add(step, (Marks){0}, true);
}

Marks marking_so_far(MarkedStep step) {
    const StepMarks kept = marks_so_far(step);
    return kept.done ? (Marks){0} : kept.marks;
}

/* Steps before the first that has marks were taken in a release that kept none. */
size_t marking_place_to_resume(MarkedStep step) {
    const Progress *progress = app_progress(step.app);
    const MarkList list = marks_of(&progress->marks, step.name);
    const uint64_t reached = counters_get(&progress->steps, step.name);
    if (reached == 0 || list.count == 0) {
        return reached < step.lesson->count ? (size_t)reached : 0;
    }
    step.at = min_size(list.steps[0].number > 0 ? list.steps[0].number - 1 : 0, step.lesson->count);
    while (step.at < step.lesson->count && marks_so_far(step).done) {
        step.at++;
    }
    return step.at < step.lesson->count ? step.at : (size_t)min_u64(reached, step.at - 1);
}
