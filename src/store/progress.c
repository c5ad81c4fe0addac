#include "store/progress.h"

#include <string.h>

#include "base/number.h"
#include "course/task.h"
#include "store/profile.h"

typedef enum {
    KEY_LESSON,
    KEY_MISSED,
    KEY_SOLVED,
    KEY_BEST_STREAK,
    KEY_BEST_SPRINT,
    KEY_STEP,
    KEY_SKILL,
    KEY_SEAT_ONE,
    KEY_SEAT_TWO
} ProgressKey;
static const char *const keys[] = {"lesson", "missed", "solved", "best streak", "best sprint",
                                   "steps",  "skill",  "seat 1", "seat 2"};

enum { MOST_COUNTERS = 1000 };

/* Kept as this program writes it, so that a line edited by hand still matches its drill. */
static bool add_missed(Progress *progress, const char *value, Error *error) {
    Task task;
    if (!task_parse(&task, value, error)) {
        return false;
    }
    strings_add(&progress->missed, task_text(task.kind, &task.position));
    task_finish(&task);
    return true;
}

static bool add_counter(Counters *counters, const char *value, Error *error) {
    const char *space = strrchr(value, ' ');
    uint64_t number = 0;
    if (space == NULL) {
        return error_set(error, "%s should be a name and a number", quoted(value));
    }
    if (counters->count == MOST_COUNTERS) {
        return error_set(error, "there can be %d lines of this kind at most", MOST_COUNTERS);
    }
    if (!number_read(space + 1, UINT64_MAX, &number, error)) {
        return false;
    }
    counters_set(counters, phrase_of(value, (size_t)(space - value)), number);
    return true;
}

static bool handle_field(void *context, const Field *field, Error *error) {
    Progress *progress = context;
    const char *value = field->value;
    int key = 0;
    if (!fields_choose(field->key, keys, COUNT_OF(keys), &key, error)) {
        return false;
    }
    if (key == KEY_BEST_STREAK || key == KEY_BEST_SPRINT) {
        return number_read(value, UINT64_MAX,
                           key == KEY_BEST_STREAK ? &progress->best_streak : &progress->best_sprint,
                           error);
    }
    if (key == KEY_STEP || key == KEY_SKILL) {
        return add_counter(key == KEY_STEP ? &progress->steps : &progress->skills, value, error);
    }
    if (key >= KEY_SEAT_ONE) {
        text_set(&progress->names[key - KEY_SEAT_ONE], value);
        return seating_set_name(&(Seating){0}, SEAT_ONE, value, error);
    }
    if (key == KEY_MISSED) {
        return add_missed(progress, value, error);
    }
    strings_add(key == KEY_LESSON ? &progress->lessons : &progress->solved, value);
    return true;
}

static const FieldFormat format = {.kind = "progress", .version = 2, .handle = handle_field};

bool progress_load(Progress *progress, Error *error) {
    return profile_load(&format, progress, error);
}

void progress_finish(Progress *progress) {
    strings_finish(&progress->lessons);
    strings_finish(&progress->missed);
    strings_finish(&progress->solved);
    text_finish(&progress->names[SEAT_ONE]);
    text_finish(&progress->names[SEAT_TWO]);
    counters_finish(&progress->steps);
    counters_finish(&progress->skills);
    *progress = (Progress){0};
}

static void apply(Progress *progress, const ProgressChange *change) {
    switch (change->kind) {
    case PROGRESS_LESSON_DONE:
        strings_add(&progress->lessons, change->subject);
        counters_set(&progress->steps, change->subject, 0);
        break;
    case PROGRESS_DRILL_MISSED:
        strings_add(&progress->missed, change->subject);
        break;
    case PROGRESS_DRILL_SOLVED:
        strings_remove(&progress->missed, change->subject);
        break;
    case PROGRESS_MISTAKE_SOLVED:
        strings_add(&progress->solved, change->subject);
        break;
    case PROGRESS_STREAK:
        progress->best_streak = max_u64(progress->best_streak, change->number);
        break;
    case PROGRESS_SPRINT:
        progress->best_sprint = max_u64(progress->best_sprint, change->number);
        break;
    case PROGRESS_STEP:
        counters_set(&progress->steps, change->subject, change->number);
        break;
    case PROGRESS_NAME:
        text_set(&progress->names[change->number], change->subject);
        progress->renamed[change->number] = true;
        break;
    case PROGRESS_SKILL:
        counters_set(&progress->skills, change->subject, change->number);
        break;
    }
}

static void add_set(Text *out, ProgressKey key, StringSet *stored, const StringSet *gained) {
    for (size_t i = 0; i < gained->count; i++) {
        strings_add(stored, text_str(&gained->items[i]));
    }
    for (size_t i = 0; i < stored->count; i++) {
        fields_add(out, keys[key], text_str(&stored->items[i]));
    }
}

static void add_counters(Text *out, ProgressKey key, Counters *stored, const Counters *changed) {
    for (size_t i = 0; i < changed->count; i++) {
        counters_set(stored, text_str(&changed->items[i].name), changed->items[i].value);
    }
    for (size_t i = 0; i < stored->count; i++) {
        if (stored->items[i].value > 0) {
            fields_add(
                out, keys[key],
                phrase("%s %s", text_str(&stored->items[i].name), digits(stored->items[i].value)));
        }
    }
}

static void write_changed(Text *out, void *stored, const void *changes) {
    Progress *progress = stored;
    const ProgressLog *log = changes;
    for (size_t i = 0; i < log->cleared.count; i++) {
        strings_remove(&progress->missed, log->cleared.items[i].data);
    }
    fields_add(out, keys[KEY_BEST_STREAK],
               digits(max_u64(progress->best_streak, log->gained.best_streak)));
    fields_add(out, keys[KEY_BEST_SPRINT],
               digits(max_u64(progress->best_sprint, log->gained.best_sprint)));
    for (size_t seat = 0; seat < SEAT_COUNT; seat++) {
        const Text *name = &(log->gained.renamed[seat] ? &log->gained : progress)->names[seat];
        if (name->length > 0) {
            fields_add(out, keys[KEY_SEAT_ONE + seat], name->data);
        }
    }
    add_counters(out, KEY_SKILL, &progress->skills, &log->gained.skills);
    add_counters(out, KEY_STEP, &progress->steps, &log->gained.steps);
    add_set(out, KEY_LESSON, &progress->lessons, &log->gained.lessons);
    add_set(out, KEY_MISSED, &progress->missed, &log->gained.missed);
    add_set(out, KEY_SOLVED, &progress->solved, &log->gained.solved);
}

void progress_record(Progress *progress, ProgressLog *log, const ProgressChange *change) {
    apply(progress, change);
    apply(&log->gained, change);
    if (change->kind == PROGRESS_DRILL_SOLVED) {
        strings_add(&log->cleared, change->subject);
    }
    log->waiting = true;
}

bool progress_save(const ProgressLog *log, Lock *lock, Error *error) {
    Progress stored = {0};
    const bool saved = profile_update(&format, &stored, write_changed, log, lock, error);
    progress_finish(&stored);
    return saved;
}

void progress_log_finish(ProgressLog *log) {
    progress_finish(&log->gained);
    strings_finish(&log->cleared);
    *log = (ProgressLog){0};
}
