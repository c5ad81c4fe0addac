#include "course/marks.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/fields.h"
#include "base/language.h"
#include "base/letters.h"
#include "base/memory.h"
#include "base/number.h"
#include "course/lesson.h"
#include "state/game.h"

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
    const size_t count = book->keys.count;
    const size_t at = strings_add(&book->keys, letters_key(name));
    if (at == count) {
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

#define BY_QUESTIONS "questions "
#define BY_TITLE "homework "
#define BY_CONTENT "file-"

/* Rules and a board that are too long are left out. */
static const char *key_of(const Task *task) {
    const char *whole = task->position.count < QUESTION_BYTES
                            ? squeezed(task_text(task->kind, &task->position))
                            : NULL;
    return whole != NULL && strlen(whole) + sizeof " / 200" <= QUESTION_BYTES
               ? whole
               : phrase("%s / /", task_kind_names[task->kind]);
}

void homework_list_keys(const Lesson *lesson, StringSet *keys) {
    Counters seen = {0};
    for (size_t i = 0; i < lesson->count; i++) {
        const char *key = key_of(&lesson->steps[i].task);
        const uint64_t count = counters_get(&seen, key) + 1;
        counters_set(&seen, key, count);
        strings_add(keys, count > 1 ? phrase("%s / %s", key, digits(count)) : key);
    }
    counters_finish(&seen);
}

static uint64_t fingerprint_of(const Step *step, const char *key) {
    uint64_t print = random_mix_text(0, key);
    print = random_mix_text(print, task_text(step->task.kind, &step->task.position));
    for (uint64_t run = 0; run < step_questions(step); run++) {
        const BoardShape shape = step_shape(step, run);
        const Rules rules = step_recipe(step, run).rules;
        print = random_mix(random_mix(print, shape.most), shape.largest);
        print = random_mix_text(print, rule_text_of(&rules));
    }
    return print;
}

/* A sum is the same in any order. */
const char *homework_name(const Lesson *lesson, const StringSet *keys) {
    uint64_t questions = 0;
    uint64_t print = 0;
    for (size_t i = 0; i < lesson->count; i++) {
        const Step *step = &lesson->steps[i];
        questions += step_questions(step);
        print += step_questions(step) > 0 ? fingerprint_of(step, keys->items[i].data) : 0;
    }
    return phrase(BY_QUESTIONS "%s / %016" PRIx64 " / %s", digits(questions), print,
                  lesson->title.data);
}

const char *homework_name_by_title(const Lesson *lesson) {
    return phrase(BY_TITLE "%s", lesson->title.data);
}

const char *homework_name_by_content(const char *content) {
    return phrase(BY_CONTENT "%s", digits(random_mix_text(0, content)));
}

static bool skip_prefix(const char **name, const char *prefix) {
    const bool has_it = strncmp(*name, prefix, strlen(prefix)) == 0;
    *name += has_it ? strlen(prefix) : 0;
    return has_it;
}

HomeworkName homework_read_name(const char *name) {
    HomeworkName parts = {.fingerprint = ""};
    if (skip_prefix(&name, BY_TITLE)) {
        parts.title = name;
    } else if (skip_prefix(&name, BY_CONTENT)) {
        parts.title = "";
    } else if (skip_prefix(&name, BY_QUESTIONS) &&
               number_read(next_part(&name), UINT32_MAX, &parts.questions, NULL)) {
        parts.fingerprint = next_part(&name);
        parts.title = squeezed(name);
    }
    return parts;
}
