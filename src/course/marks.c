#include "course/marks.h"

#include <stdlib.h>
#include <string.h>

#include "base/fields.h"
#include "base/language.h"
#include "base/letters.h"
#include "base/memory.h"
#include "base/number.h"
#include "course/lesson.h"

const char *const work_kind_names[WORK_KIND_COUNT] = {"homework", "lesson", "skill", "rival"};

enum { MOST_LINES = MOST_LESSON_STEPS * (1 + STEP_MOST_TIMES) };

static const char *const states[] = {"open", "done"};
static const char *const disputed = "disputed";

const char *marks_name(WorkKind kind, const char *item) {
    return kind == WORK_LESSON ? item : PARAGRAPH(work_kind_names[kind], item);
}

MarkList marks_of(const MarkBook *book, const char *name) {
    const size_t at = strings_find(&book->keys, letters_key(name));
    return at < book->keys.count ? book->lists[at] : (MarkList){0};
}

MarkList *marks_open(MarkBook *book, const char *name) {
    const char *key = letters_key(name);
    const size_t at = strings_find(&book->keys, key);
    if (at == book->keys.count) {
        strings_add(&book->keys, key);
        book->lists = memory_reserve(book->lists, &book->capacity, at + 1, sizeof(MarkList));
        book->lists[at] = (MarkList){0};
        text_add(&book->lists[at].name, name);
    }
    return &book->lists[at];
}

/* It stops at the most that can be read again. */
static void add_up(Marks *total, const Marks *more) {
    total->right = min_u64(total->right + more->right, UINT32_MAX);
    total->asked = min_u64(total->asked + more->asked, UINT32_MAX);
    total->hints = min_u64(total->hints + more->hints, UINT32_MAX);
    total->date = max_int(total->date, more->date);
}

Marks marks_total(MarkList list, const char *question) {
    Marks total = {0};
    for (size_t i = 0; i < list.count; i++) {
        if (question == NULL || strcmp(list.steps[i].question, question) == 0) {
            add_up(&total, &list.steps[i].marks);
        }
    }
    return total;
}

static size_t find_step(MarkList list, const char *question, size_t part) {
    size_t at = 0;
    while (at < list.count &&
           (list.steps[at].part != part || strcmp(list.steps[at].question, question) != 0)) {
        at++;
    }
    return at;
}

const StepMarks *marks_find(MarkList list, const char *question, size_t part) {
    const size_t at = find_step(list, question, part);
    return at < list.count ? &list.steps[at] : NULL;
}

/* Figures with more answers are a later copy. Of two answers the earlier stands, or on one day the
 * lower, so the order in which files are read makes no difference. */
static bool overrules(Marks other, Marks kept) {
    return other.asked != kept.asked ? other.asked > kept.asked
           : other.date != kept.date ? other.date < kept.date
                                     : other.right < kept.right;
}

static void merge(StepMarks *kept, const StepMarks *other) {
    const Marks before = kept->marks;
    const bool differs = before.asked == other->marks.asked && before.right != other->marks.right;
    kept->marks = overrules(other->marks, before) ? other->marks : before;
    kept->marks.hints = max_u64(before.hints, other->marks.hints);
    kept->done |= other->done;
    kept->is_disputed |= other->is_disputed || (differs && kept->number > 0);
}

static bool put_step(MarkList *list, const StepMarks *step, Error *error) {
    const size_t at = find_step(*list, step->question, step->part);
    if (at < list->count) {
        merge(&list->steps[at], step);
        return true;
    }
    if (list->count == MOST_LINES) {
        return error_set(error, _("one title can have marks for %d steps at most"), MOST_LINES);
    }
    list->steps = memory_reserve(list->steps, &list->capacity, list->count + 1, sizeof *step);
    list->steps[list->count++] = *step;
    return true;
}

void marks_add(MarkList *list, const StepMarks *more) {
    if (more->number == 0 && list->count > 0) {
        add_up(&list->steps[0].marks, &more->marks);
    } else {
        (void)put_step(list, more, NULL);
    }
}

const char *marks_say_place(const StepMarks *step) {
    return step->part == 0 ? digits(step->number)
                           : phrase("%zu%c", step->number, 'a' + (int)step->part - 1);
}

const char *marks_text(const StepMarks *step) {
    const Marks *marks = &step->marks;
    const char *figures =
        phrase("%s %s %s / %s", digits(marks->right), digits(marks->asked), digits(marks->hints),
               marks->date > 0 ? date_text(marks->date) : "-");
    return step->number == 0
               ? figures
               : phrase("%s / %s %s / %s", figures, marks_say_place(step),
                        PARAGRAPH(states[step->done], step->is_disputed ? disputed : ""),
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
    const char *label = next_item(&place, " ");
    const size_t size = strcspn(label, "abcdefghi");
    step->part = strlen(label) == size + 1 ? (size_t)(label[size] - 'a') + 1 : 0;
    if (!number_read(step->part > 0 ? phrase_of(label, size) : label, MOST_LESSON_STEPS, &number,
                     error) ||
        !fields_choose(next_item(&place, " "), states, COUNT_OF(states), &state, error) ||
        (*place != '\0' && !fields_choose(place, &disputed, 1, &(int){0}, error))) {
        return false;
    }
    text = squeezed(text);
    if (strlen(text) >= QUESTION_BYTES) {
        return error_set(error, _("%1$s is too long; the limit is %2$d bytes"), quoted(text),
                         QUESTION_BYTES - 1);
    }
    step->number = (size_t)number;
    step->done = state == 1;
    step->is_disputed = *place != '\0';
    memcpy(step->question, text, strlen(text) + 1);
    return true;
}

bool marks_read(MarkList *list, const char *text, Error *error) {
    StepMarks step = {0};
    const char *figures = next_part(&text);
    return read_figures(&step.marks, figures, next_part(&text), error) &&
           (*squeezed(text) == '\0' || read_step(&step, text, error)) &&
           put_step(list, &step, error);
}

void marks_finish(MarkBook *book) {
    for (size_t i = 0; i < book->keys.count; i++) {
        text_finish(&book->lists[i].name);
        free(book->lists[i].steps);
    }
    free(book->lists);
    strings_finish(&book->keys);
    *book = (MarkBook){0};
}
