#include "modes/lessons/marking.h"

#include <stdio.h>

#include "app/app.h"
#include "course/homework.h"

static void keep(App *app, const char *name, StepMarks step) {
    app_keep(app, (ProgressChange){.kind = PROGRESS_MARKS, .subject = name, .marks = step});
}

static Marks as_of_today(Marks marks) {
    (void)date_today(&marks.date, NULL); /* a clock that is wrong leaves no date */
    return marks;
}

void marking_finish(Marking *marking) {
    strings_finish(&marking->keys);
    text_finish(&marking->name);
}

static MarkList list_of(App *app, const char *name) {
    return marks_of(&app_progress(app)->marks, name);
}

void marking_keep(const Marking *marking, size_t at, StepMarks step) {
    step.number = at + 1;
    (void)snprintf(step.question, sizeof step.question, "%s", marking->keys.items[at].data);
    keep(marking->app, marking->name.data, step);
}

StepMarks marking_find(const Marking *marking, const char *name, size_t at, size_t part) {
    const StepMarks *kept =
        marks_find(list_of(marking->app, name), marking->keys.items[at].data, part);
    return kept != NULL ? *kept : (StepMarks){0};
}

bool marking_is_done(const Marking *marking, size_t at) {
    const char *name = marking->name.data;
    return marking_find(marking, name, at, 0).done ||
           (homework_read_name(name).title != NULL && app_has_done(marking->app, name));
}

static bool counts(const Marking *marking, size_t at, size_t part) {
    return max_u64(part, 1) <= step_questions(&marking->lesson->steps[at]) &&
           !marking_is_done(marking, at);
}

bool marking_awaits_answer(const Marking *marking, size_t at, size_t part) {
    return counts(marking, at, part) &&
           marking_find(marking, marking->name.data, at, part).marks.asked == 0;
}

void marking_note(const Marking *marking, size_t at, size_t part, Marks marks) {
    if (marks.asked > 0 ? marking_awaits_answer(marking, at, part) : counts(marking, at, part)) {
        marking_keep(marking, at,
                     (StepMarks){.marks = as_of_today(marks),
                                 .part = part,
                                 .done = part > 0 && marks.asked > 0});
    }
}

void marking_done(const Marking *marking, size_t at) {
    if (!marking_is_done(marking, at)) {
        marking_keep(marking, at, (StepMarks){.marks = as_of_today((Marks){0}), .done = true});
    }
}

Marks marking_so_far(const Marking *marking, size_t at) {
    return marks_total(list_of(marking->app, marking->name.data), marking->keys.items[at].data);
}

/* A teacher may have added pages or moved steps since, and no question may be passed over. */
size_t marking_place_to_resume(const Marking *marking) {
    const size_t last = marking->lesson->count - 1;
    const char *name = marking->name.data;
    size_t at = (size_t)counters_get(&app_progress(marking->app)->steps, name);
    if (*homework_read_name(name).fingerprint == '\0' || app_has_done(marking->app, name)) {
        return at <= last ? at : 0;
    }
    for (at = 0; at < last && marking_is_done(marking, at);) {
        at++;
    }
    return at;
}
