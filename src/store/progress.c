#include "store/progress.h"

#include "base/number.h"
#include "course/task.h"
#include "store/profile.h"

typedef enum { KEY_LESSON, KEY_MISSED, KEY_SOLVED, KEY_BEST_STREAK } ProgressKey;
static const char *const keys[] = {"lesson", "missed", "solved", "best streak"};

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

static bool handle_field(void *context, const Field *field, Error *error) {
    Progress *progress = context;
    const char *value = field->value;
    int key = 0;
    if (!fields_choose(field->key, keys, COUNT_OF(keys), &key, error)) {
        return false;
    }
    if (key == KEY_BEST_STREAK) {
        return number_read(value, UINT64_MAX, &progress->best_streak, error);
    }
    if (key == KEY_MISSED) {
        return add_missed(progress, value, error);
    }
    strings_add(key == KEY_LESSON ? &progress->lessons : &progress->solved, value);
    return true;
}

static const FieldFormat format = {.kind = "progress", .version = 1, .handle = handle_field};

bool progress_load(Progress *progress, Error *error) {
    return profile_load(&format, progress, error);
}

void progress_finish(Progress *progress) {
    strings_finish(&progress->lessons);
    strings_finish(&progress->missed);
    strings_finish(&progress->solved);
    progress->best_streak = 0;
}

static void apply(Progress *progress, const ProgressChange *change) {
    switch (change->kind) {
    case PROGRESS_LESSON_DONE:
        strings_add(&progress->lessons, change->subject);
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
        progress->best_streak = max_u64(progress->best_streak, change->streak);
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

static void write_changed(Text *out, void *stored, const void *changes) {
    Progress *progress = stored;
    const ProgressLog *log = changes;
    for (size_t i = 0; i < log->cleared.count; i++) {
        strings_remove(&progress->missed, log->cleared.items[i].data);
    }
    fields_add(out, keys[KEY_BEST_STREAK],
               digits(max_u64(progress->best_streak, log->gained.best_streak)));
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
