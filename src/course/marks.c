#include "course/marks.h"

#include <stdlib.h>
#include <string.h>

#include "base/fields.h"
#include "base/language.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/phrase.h"
#include "base/random.h"

#define UNTITLED "file-"

const char *const work_kind_names[WORK_KIND_COUNT] = {"homework", "lesson", "skill", "rival"};

enum { MOST_QUESTIONS = 5 * MOST_LESSON_STEPS }; /* with those that were changed since */

static const char *const states[] = {"open", "done"};

const char *marks_name(WorkKind kind, const char *item) {
    return kind == WORK_LESSON ? item : PARAGRAPH(work_kind_names[kind], item);
}

const char *marks_homework_title(const char *name) {
    const size_t size = strlen(work_kind_names[WORK_HOMEWORK]);
    if (strncmp(name, work_kind_names[WORK_HOMEWORK], size) == 0 && name[size] == ' ') {
        return name + size + 1;
    }
    return strncmp(name, UNTITLED, strlen(UNTITLED)) == 0 ? "" : NULL;
}

const char *marks_untitled_name(const char *content) {
    return phrase(UNTITLED "%s", digits(random_mix_text(0, content)));
}

MarkList marks_of(const MarkBook *book, const char *name) {
    const size_t at = strings_find(&book->names, name);
    return at < book->names.count ? book->lists[at] : (MarkList){0};
}

/* It stops at the most that can be read again. */
static void add_up(Marks *total, const Marks *more) {
    total->right = min_u64(total->right + more->right, UINT32_MAX);
    total->asked = min_u64(total->asked + more->asked, UINT32_MAX);
    total->hints = min_u64(total->hints + more->hints, UINT32_MAX);
    total->date = max_int(total->date, more->date);
}

Marks marks_total(const MarkBook *book, const char *name) {
    const MarkList list = marks_of(book, name);
    Marks total = {0};
    for (size_t i = 0; i < list.count; i++) {
        add_up(&total, &list.steps[i].marks);
    }
    return total;
}

static StepMarks *find_step(MarkList list, const char *question) {
    for (size_t i = 0; i < list.count; i++) {
        if (strcmp(list.steps[i].question, question) == 0) {
            return &list.steps[i];
        }
    }
    return NULL;
}

const StepMarks *marks_of_step(const MarkBook *book, const char *name, const char *question) {
    return find_step(marks_of(book, name), question);
}

static MarkList *open_list(MarkBook *book, const char *name) {
    const size_t at = strings_find(&book->names, name);
    if (at == book->names.count) {
        strings_add(&book->names, name);
        book->lists = memory_reserve(book->lists, &book->capacity, at + 1, sizeof(MarkList));
        book->lists[at] = (MarkList){0};
    }
    return &book->lists[at];
}

static bool put_step(MarkList *list, const StepMarks *step, Error *error) {
    StepMarks *place = find_step(*list, step->question);
    if (place == NULL && list->count == MOST_QUESTIONS) {
        return error_set(error, _("one title can have marks for %d steps at most"), MOST_QUESTIONS);
    }
    if (place == NULL) {
        list->steps = memory_reserve(list->steps, &list->capacity, list->count + 1, sizeof *step);
        place = &list->steps[list->count++];
    }
    *place = *step;
    return true;
}

void marks_add(MarkBook *book, const char *name, const StepMarks *more) {
    MarkList *list = open_list(book, name);
    const StepMarks *before = find_step(*list, more->question);
    StepMarks step = *more;
    if (before != NULL) {
        add_up(&step.marks, &before->marks);
        step.done = step.done || before->done;
    }
    (void)put_step(list, &step, NULL);
}

const char *marks_text(const StepMarks *step) {
    const Marks *marks = &step->marks;
    const char *figures =
        phrase("%s %s %s / %s", digits(marks->right), digits(marks->asked), digits(marks->hints),
               marks->date > 0 ? date_text(marks->date) : "-");
    return step->number == 0 ? figures
                             : phrase("%s / %zu %s / %s", figures, step->number, states[step->done],
                                      step->question);
}

static bool read_figures(Marks *marks, const char *figures, const char *date, Error *error) {
    return number_read(next_item(&figures, " "), UINT32_MAX, &marks->right, error) &&
           number_read(next_item(&figures, " "), UINT32_MAX, &marks->asked, error) &&
           number_read(figures, UINT32_MAX, &marks->hints, error) &&
           (marks->right <= marks->asked ||
            error_set(error, _("more answers are right than were asked for"))) &&
           (strcmp(date, "-") == 0 || date_parse(date, &marks->date, error));
}

static bool read_step(StepMarks *step, const char *text, Error *error) {
    uint64_t number = 0;
    int state = 0;
    const char *place = next_part(&text);
    if (!number_read(next_item(&place, " "), MOST_LESSON_STEPS, &number, error) ||
        !fields_choose(place, states, COUNT_OF(states), &state, error)) {
        return false;
    }
    text = squeezed(text);
    if (strlen(text) >= QUESTION_BYTES) {
        return error_set(error, _("%1$s is too long; the limit is %2$d bytes"), quoted(text),
                         QUESTION_BYTES - 1);
    }
    step->number = (size_t)number;
    step->done = state == 1;
    memcpy(step->question, text, strlen(text) + 1);
    return true;
}

bool marks_read(MarkBook *book, const char *name, const char *text, Error *error) {
    StepMarks step = {0};
    const char *figures = next_part(&text);
    return read_figures(&step.marks, figures, next_part(&text), error) &&
           (*squeezed(text) == '\0' || read_step(&step, text, error)) &&
           put_step(open_list(book, name), &step, error);
}

void marks_finish(MarkBook *book) {
    for (size_t i = 0; i < book->names.count; i++) {
        free(book->lists[i].steps);
    }
    free(book->lists);
    strings_finish(&book->names);
    *book = (MarkBook){0};
}
