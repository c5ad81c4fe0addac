#include "course/homework.h"

#include <inttypes.h>
#include <string.h>

#include "base/number.h"
#include "course/lesson.h"
#include "course/marks.h"
#include "state/rule_option.h"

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
