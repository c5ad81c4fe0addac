#include "store/progress.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/letters.h"
#include "base/memory.h"
#include "base/number.h"
#include "course/drills.h"
#include "course/marks.h"
#include "course/task.h"
#include "store/files.h"

typedef enum {
    KEY_LESSON,
    KEY_MISSED,
    KEY_SOLVED,
    KEY_STEP,
    KEY_SKILL,
    KEY_SEAT_ONE,
    KEY_SEAT_TWO,
    KEY_STAR,
    KEY_LOSSES,
    KEY_MARKS_FOR,
    KEY_MARKS,
    KEY_SEED,
    KEY_PLAYER,
} ProgressKey;
static const char *const keys[] = {"lesson", "missed", "solved", "steps",  "skill",
                                   "seat 1", "seat 2", "star",   "losses", "marks for",
                                   "marks",  "seed",   "player"};

/* The other keys that releases have written. A line that no mode reads is carried through. */
static const char *const released_keys[] = {"best streak", "best sprint", "level", "day"};

/* Older files hold no points for their lessons. */
enum { FIRST_VERSION_WITH_CREDIT = 3 };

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

static void raise_counter(Counters *counters, const char *name, uint64_t least) {
    if (least > counters_get(counters, name)) {
        counters_set(counters, name, least);
    }
}

static void credit_lesson(Progress *progress, const char *lesson) {
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        raise_counter(&progress->skills, skills[skill].name, skill_points_shown(skill, lesson));
    }
}

/* Homework has one name whatever its capitals, and a list in the book even with no marks. */
static const char *known_as(Progress *progress, const char *name) {
    return homework_read_name(name).title != NULL ? marks_open(&progress->marks, name)->name.data
                                                  : name;
}

static bool add_counter(Progress *progress, Counters *counters, const char *value, Error *error) {
    const char *space = strrchr(value, ' ');
    uint64_t number = 0;
    if (space == NULL) {
        return error_set(error, _("%s should be a name and a number"), quoted(value));
    }
    if (!number_read(space + 1, UINT64_MAX, &number, error)) {
        return false;
    }
    raise_counter(counters, known_as(progress, phrase_of(value, (size_t)(space - value))), number);
    return true;
}

static size_t find_part(const char *key) {
    size_t at = 0;
    while (progress_part_at(at) != NULL && strcmp(progress_part_at(at)->key, key) != 0) {
        at++;
    }
    return at;
}

static void *open_part(Progress *progress, const ProgressPart *part) {
    void **kept = &progress->parts[find_part(part->key)];
    *kept = *kept != NULL ? *kept : memory_new(1, part->size);
    return *kept;
}

const void *progress_part(const Progress *progress, const ProgressPart *part) {
    return progress->parts[find_part(part->key)];
}

static bool carry_if_released(Progress *progress, const Field *field) {
    int key = 0;
    if (!fields_choose(field->key, released_keys, COUNT_OF(released_keys), &key, NULL)) {
        return false;
    }
    Text line = {0};
    fields_add(&line, released_keys[key], field->value);
    strings_add(&progress->retired, phrase_take(&line));
    return true;
}

/* The name is given once, since a title may be long and its steps many. */
static bool read_marks(Progress *progress, ProgressKey key, const char *value, Error *error) {
    if (key == KEY_MARKS_FOR) {
        const MarkList *list = marks_open(&progress->marks, value);
        progress->being_read = (size_t)(list - progress->marks.lists) + 1;
        return true;
    }
    return progress->being_read > 0
               ? marks_read(&progress->marks.lists[progress->being_read - 1], value, error)
               : error_set(error, _("'marks:' comes before any 'marks for:'"));
}

static bool handle_field(void *context, const Field *field, Error *error) {
    Progress *progress = context;
    const char *value = field->value;
    const ProgressPart *part = progress_part_at(find_part(field->key));
    if (part != NULL) {
        return part->read(open_part(progress, part), value, error);
    }
    int key = 0;
    if (!fields_choose(field->key, keys, COUNT_OF(keys), &key, error)) {
        return carry_if_released(progress, field);
    }
    switch ((ProgressKey)key) {
    case KEY_STEP:
        return add_counter(progress, &progress->steps, value, error);
    case KEY_SKILL:
        return add_counter(progress, &progress->skills, value, error);
    case KEY_SEED:
        return add_counter(progress, &progress->seeds, value, error);
    case KEY_LOSSES:
        return add_counter(progress, &progress->losses, letters_recased(value, false), error);
    case KEY_SEAT_ONE:
    case KEY_SEAT_TWO:
        text_set(&progress->names[key == KEY_SEAT_ONE ? SEAT_ONE : SEAT_TWO], value);
        return seating_set_name(&(Seating){0}, SEAT_ONE, value, error); /* only to check it */
    case KEY_MISSED:
        return add_missed(progress, value, error);
    case KEY_MARKS_FOR:
    case KEY_MARKS:
        return read_marks(progress, (ProgressKey)key, value, error);
    case KEY_PLAYER:
        text_set(&progress->player, value);
        break;
    case KEY_STAR:
        strings_add(&progress->stars, letters_recased(value, false));
        break;
    case KEY_SOLVED:
        strings_add(&progress->solved, value);
        break;
    case KEY_LESSON:
        strings_add(&progress->lessons, known_as(progress, value));
        if (field->version < FIRST_VERSION_WITH_CREDIT) {
            credit_lesson(progress, value);
        }
        break;
    }
    return true;
}

static const FieldFormat format = {.kind = "progress", .version = 4, .handle = handle_field};

bool progress_load(const Player *player, Progress *progress, Error *error) {
    progress->being_read = 0;
    return profile_load(player, &format, progress, error);
}

bool progress_load_file(const char *path, Progress *progress, Error *error) {
    progress->being_read = 0;
    return profile_load_file(path, &format, progress, error);
}

/* That line is written first, so the reading stops there. */
static bool take_player(void *name, const Field *field, Error *error) {
    (void)error;
    text_set(name, strcmp(field->key, keys[KEY_PLAYER]) == 0 ? field->value : "");
    return false;
}

const char *progress_peek_player(const Player *player) {
    FieldFormat first_line = format;
    first_line.handle = take_player;
    Text name = {0};
    (void)profile_load(player, &first_line, &name, NULL);
    return phrase_take(&name);
}

void progress_finish(Progress *progress) {
    marks_finish(&progress->marks);
    counters_finish(&progress->seeds);
    text_finish(&progress->player);
    strings_finish(&progress->lessons);
    strings_finish(&progress->missed);
    strings_finish(&progress->solved);
    strings_finish(&progress->stars);
    strings_finish(&progress->retired);
    counters_finish(&progress->losses);
    for (size_t i = 0; i < MOST_PROGRESS_PARTS; i++) {
        if (progress->parts[i] != NULL) {
            progress_part_at(i)->finish(progress->parts[i]);
            free(progress->parts[i]);
        }
    }
    text_finish(&progress->names[SEAT_ONE]);
    text_finish(&progress->names[SEAT_TWO]);
    counters_finish(&progress->steps);
    counters_finish(&progress->skills);
    *progress = (Progress){0};
}

struct LoggedChange {
    ProgressChange change;
    Text subject; /* the copies that `change` points to */
    void *payload;
};

static void forget_lesson(Progress *progress, const char *name) {
    strings_remove(&progress->lessons, name);
    counters_set(&progress->steps, name, 0);
    marks_open(&progress->marks, name)->count = 0;
}

static void apply(Progress *progress, const ProgressChange *change) {
    switch (change->kind) {
    case PROGRESS_LESSON_DONE:
        strings_add(&progress->lessons, change->subject);
        counters_set(&progress->steps, change->subject, 0);
        credit_lesson(progress, change->subject);
        break;
    case PROGRESS_LESSON_GONE:
        forget_lesson(progress, change->subject);
        break;
    case PROGRESS_MARKS:
        marks_add(marks_open(&progress->marks, change->subject), &change->marks);
        break;
    case PROGRESS_SEED:
        counters_set(&progress->seeds, change->subject, change->number);
        break;
    case PROGRESS_PLAYER:
        text_set(&progress->player, change->subject);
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
    case PROGRESS_STEP:
        counters_set(&progress->steps, change->subject, change->number);
        break;
    case PROGRESS_NAME:
        text_set(&progress->names[change->number], change->subject);
        break;
    case PROGRESS_STAR:
        strings_add(&progress->stars, change->subject);
        credit_lesson(progress, change->subject);
        break;
    case PROGRESS_CHALLENGE:
        counters_set(&progress->losses, change->subject,
                     change->number > 0 ? 0 : counters_get(&progress->losses, change->subject) + 1);
        break;
    case PROGRESS_PART:
        change->part->apply(open_part(progress, change->part), change->payload);
        break;
    case PROGRESS_SKILL:
        counters_set(&progress->skills, change->subject,
                     skill_points_after(counters_get(&progress->skills, change->subject),
                                        change->number > 0));
        break;
    }
}

static void add_set(Text *out, ProgressKey key, const StringSet *set) {
    for (size_t i = 0; i < set->count; i++) {
        fields_add(out, keys[key], text_str(&set->items[i]));
    }
}

static void add_counters(Text *out, ProgressKey key, const Counters *counters) {
    for (size_t i = 0; i < counters->names.count; i++) {
        if (counters->values[i] > 0) {
            fields_add(
                out, keys[key],
                phrase("%s %s", text_str(&counters->names.items[i]), digits(counters->values[i])));
        }
    }
}

static void add_marks(Text *out, const MarkList *list) {
    if (list->count > 0) {
        fields_add(out, keys[KEY_MARKS_FOR], text_str(&list->name));
    }
    for (size_t i = 0; i < list->count; i++) {
        fields_add(out, keys[KEY_MARKS], marks_text(&list->steps[i]));
    }
}

void progress_write_homework(Text *out, const Progress *progress, const char *player) {
    fields_add_header(out, &format);
    fields_add(out, keys[KEY_PLAYER], player);
    for (size_t i = 0; i < progress->marks.keys.count; i++) {
        const char *name = text_str(&progress->marks.lists[i].name);
        if (homework_read_name(name).title == NULL) {
            continue;
        }
        add_marks(out, &progress->marks.lists[i]);
        if (strings_has(&progress->lessons, name)) {
            fields_add(out, keys[KEY_LESSON], name);
        }
    }
}

static void write_changed(Text *out, void *stored, const void *changes) {
    Progress *progress = stored;
    const ProgressLog *log = changes;
    for (size_t i = 0; i < log->count; i++) {
        apply(progress, &log->changes[i].change);
    }
    if (progress->player.length > 0) {
        fields_add(out, keys[KEY_PLAYER], progress->player.data);
    }
    for (size_t i = 0; i < progress->retired.count; i++) {
        text_add(out, progress->retired.items[i].data);
    }
    for (size_t seat = 0; seat < SEAT_COUNT; seat++) {
        if (progress->names[seat].length > 0) {
            fields_add(out, keys[seat == SEAT_ONE ? KEY_SEAT_ONE : KEY_SEAT_TWO],
                       progress->names[seat].data);
        }
    }
    add_counters(out, KEY_SKILL, &progress->skills);
    add_counters(out, KEY_STEP, &progress->steps);
    add_counters(out, KEY_SEED, &progress->seeds);
    add_counters(out, KEY_LOSSES, &progress->losses);
    add_set(out, KEY_STAR, &progress->stars);
    for (size_t i = 0; i < MOST_PROGRESS_PARTS; i++) {
        if (progress->parts[i] != NULL) {
            progress_part_at(i)->write(out, progress->parts[i]);
        }
    }
    add_set(out, KEY_LESSON, &progress->lessons);
    for (size_t i = 0; i < progress->marks.keys.count; i++) {
        add_marks(out, &progress->marks.lists[i]);
    }
    add_set(out, KEY_MISSED, &progress->missed);
    add_set(out, KEY_SOLVED, &progress->solved);
}

void progress_record(Progress *progress, ProgressLog *log, const ProgressChange *change) {
    apply(progress, change);
    log->progress = progress;
    log->changes =
        memory_reserve(log->changes, &log->capacity, log->count + 1, sizeof(LoggedChange));
    LoggedChange *logged = &log->changes[log->count++];
    *logged = (LoggedChange){.change = *change};
    text_add(&logged->subject, change->subject != NULL ? change->subject : "");
    logged->change.subject = text_str(&logged->subject);
    if (change->part != NULL) {
        const size_t size = change->part->change_size;
        logged->change.payload = logged->payload =
            memcpy(memory_new(1, size), change->payload, size);
    }
}

bool progress_save(const Player *player, ProgressLog *log, Lock *lock, Error *error) {
    Progress stored = {0};
    if (!profile_update(player, &format, &stored, write_changed, log, lock, error)) {
        progress_finish(&stored);
        return false;
    }
    progress_finish(log->progress);
    *log->progress = stored;
    progress_log_finish(log);
    return true;
}

void progress_log_finish(ProgressLog *log) {
    for (size_t i = 0; i < log->count; i++) {
        text_finish(&log->changes[i].subject);
        free(log->changes[i].payload);
    }
    free(log->changes);
    *log = (ProgressLog){0};
}

Standing standing_in(const Progress *progress, const char *name) {
    const MarkList list = marks_of(&progress->marks, name);
    name = list.name.length > 0 ? phrase("%s", list.name.data) : name;
    const bool done = strings_has(&progress->lessons, name);
    Standing standing = {name, "",
                         done || list.count > 0 || counters_get(&progress->steps, name) > 0, done,
                         marks_total(list, NULL)};
    if (standing.begun) {
        standing.marks.asked = max_u64(standing.marks.asked, homework_read_name(name).questions);
    }
    return standing;
}

unsigned standing_level(const Progress *progress, Skill skill) {
    const uint64_t points = counters_get(&progress->skills, skills[skill].name);
    return points > 0 ? skill_level(points) : 0;
}
