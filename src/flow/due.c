#include "flow/due.h"

#include <string.h>

#include "store/library.h"

enum {
    MOST_MISTAKES = 50, /* in one sitting; older ones come up as these are solved */
    LARGEST_BOARD = 20, /* anything longer is no drill */
};

/* The file is part of the key, so that the same mistake in a later game comes back afresh. */
static const char *mistake_key(const char *file, const Position *position) {
    uint64_t hash = position_hash(position);
    for (; *file != '\0'; file++) {
        hash = random_mix(hash, (unsigned char)*file);
    }
    return digits(hash);
}

static void add_mistake(DueDrills *due, const char *key, const Position *position) {
    Text line = {0};
    text_addf(&line, "%s ", key);
    const size_t task_at = line.length;
    task_add_text(&line, TASK_MOVE, position);
    strings_add(&due->mistakes, line.data);
    strings_add(&due->drills, line.data + task_at);
    text_finish(&line);
}

static void add_game(DueDrills *due, const Progress *progress, const char *file, Match *match) {
    Review review;
    review_init(&review, match);
    for (size_t at = review_next_mistake(&review, 0);
         at != NO_INDEX && due->mistakes.count < MOST_MISTAKES;
         at = review_next_mistake(&review, at + 1)) {
        history_seek(&match->history, at);
        const Position *position = match_position(match);
        if (match_is_computer(match, match_turn(match)) || position->tally.count > LARGEST_BOARD) {
            continue;
        }
        const char *key = mistake_key(file, position);
        if (!strings_has(&progress->solved, key)) {
            add_mistake(due, key, position);
        }
    }
    review_finish(&review);
}

void due_load(DueDrills *due, App *app) {
    const Progress *progress = app_progress(app);
    for (size_t i = 0; i < progress->missed.count; i++) {
        strings_add(&due->drills, progress->missed.items[i].data);
    }
    Library library;
    app_open_library(app, &library);
    for (size_t i = 0; i < library.count && due->mistakes.count < MOST_MISTAKES; i++) {
        Match match;
        if (library_peek(&library, i, &match)) {
            add_game(due, progress, library.entries[i].name, &match);
            match_finish(&match);
        }
    }
    library_finish(&library);
}

void due_finish(DueDrills *due) {
    strings_finish(&due->drills);
    strings_finish(&due->mistakes);
}

static size_t find_mistake(const DueDrills *due, const char *drill, size_t from) {
    for (; from < due->mistakes.count; from++) {
        if (strcmp(strchr(due->mistakes.items[from].data, ' ') + 1, drill) == 0) {
            return from;
        }
    }
    return NO_INDEX;
}

bool due_next(DueDrills *due, Task *task, bool *from_game) {
    if (due->drills.count == 0) {
        return false;
    }
    Text drill = {0};
    Text error = {0};
    text_set(&drill, due->drills.items[0].data);
    strings_remove(&due->drills, drill.data);
    strings_add(&due->drills, drill.data);
    *from_game = find_mistake(due, drill.data, 0) != NO_INDEX;
    const bool parsed = task_parse(task, drill.data, &error);
    text_finish(&drill);
    text_finish(&error);
    return parsed;
}

void due_missed(DueDrills *due, App *app, const Task *task) {
    Text drill = {0};
    task_add_text(&drill, task->kind, &task->position);
    strings_add(&due->drills, drill.data);
    if (find_mistake(due, drill.data, 0) == NO_INDEX) {
        app_record(app, (ProgressChange){.kind = PROGRESS_DRILL_MISSED, .subject = drill.data});
    }
    text_finish(&drill);
}

void due_solved(DueDrills *due, App *app, const Task *task) {
    Text drill = {0};
    task_add_text(&drill, task->kind, &task->position);
    strings_remove(&due->drills, drill.data);
    if (strings_has(&app_progress(app)->missed, drill.data)) {
        app_record(app, (ProgressChange){.kind = PROGRESS_DRILL_SOLVED, .subject = drill.data});
    }
    for (size_t at = find_mistake(due, drill.data, 0); at != NO_INDEX;
         at = find_mistake(due, drill.data, at + 1)) {
        const char *line = due->mistakes.items[at].data;
        const char *key = phrase("%.*s", (int)strcspn(line, " "), line);
        app_record(app, (ProgressChange){.kind = PROGRESS_MISTAKE_SOLVED, .subject = key});
    }
    text_finish(&drill);
}
