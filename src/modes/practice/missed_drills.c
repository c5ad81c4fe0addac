#include "modes/practice/missed_drills.h"

#include <string.h>

#include "ai/analysis.h"
#include "app/app.h"
#include "characters/rival_hints.h"

/* Anything larger is no drill. */
enum { MOST_NUMBERS = 20, LARGEST_NUMBER = 1000000 };

/* The file is part of the key, so that the same mistake in a later game comes back afresh. */
static uint64_t mistake_key(const char *file, const Position *position) {
    return random_mix_text(position_hash(position), file);
}

static bool may_hold_drills(const Match *match, Skill skill) {
    const Task start = {TASK_MOVE, match->history.start};
    return (skill == SKILL_COUNT || skill_of(&start) == skill) &&
           position_largest(&start.position) <= LARGEST_NUMBER &&
           analysis_is_quick(&start.position);
}

/* Stops at the first that is one too many. */
static bool is_small(const Position *position) {
    size_t numbers = 0;
    for (size_t i = 0; i < position->count && numbers <= MOST_NUMBERS; i++) {
        numbers += position->vacant[i] ? 0 : 1;
    }
    return numbers <= MOST_NUMBERS;
}

static void add_game(MissedDrills *missed, const Progress *progress, const char *file,
                     Match *match) {
    Review review;
    teaching_review(&review, match);
    for (size_t at = review_next_mistake(&review, 0);
         at != NO_INDEX && missed->mistake_count < MISSED_MOST_MISTAKES;
         at = review_next_mistake(&review, at + 1)) {
        history_seek(&match->history, at);
        const Position *position = match_position(match);
        if (match_is_computer(match, match_turn(match)) || !is_small(position)) {
            continue;
        }
        const uint64_t key = mistake_key(file, position);
        if (!strings_has(&progress->solved, digits(key))) {
            Mistake *mistake = &missed->mistakes[missed->mistake_count++];
            mistake->key = key;
            text_set(&mistake->drill, task_text(TASK_MOVE, position));
            strings_add(&missed->drills, mistake->drill.data);
        }
    }
    review_finish(&review);
}

void missed_load(MissedDrills *missed, App *app, Skill skill) {
    const Progress *progress = app_progress(app);
    for (size_t i = 0; i < progress->missed.count; i++) {
        strings_add(&missed->drills, progress->missed.items[i].data);
    }
    Library library;
    app_open_library(app, &library);
    for (size_t i = 0; i < library.count && missed->mistake_count < MISSED_MOST_MISTAKES; i++) {
        Match match;
        if (!library.entries[i].is_long && library_peek(&library, i, &match, NULL)) {
            if (may_hold_drills(&match, skill)) {
                add_game(missed, progress, library.entries[i].name, &match);
            }
            match_finish(&match);
        }
    }
    library_finish(&library);
}

void missed_finish(MissedDrills *missed) {
    strings_finish(&missed->drills);
    for (size_t i = 0; i < missed->mistake_count; i++) {
        text_finish(&missed->mistakes[i].drill);
    }
}

static bool is_from_game(const MissedDrills *missed, const char *drill) {
    bool found = false;
    for (size_t i = 0; i < missed->mistake_count; i++) {
        found = found || strcmp(missed->mistakes[i].drill.data, drill) == 0;
    }
    return found;
}

bool missed_next(MissedDrills *missed, Skill skill, Task *task, bool *from_game) {
    for (size_t i = 0; i < missed->drills.count; i++) {
        const char *drill = phrase("%s", missed->drills.items[i].data);
        if (!task_parse(task, drill, NULL)) {
            continue;
        }
        if (skill == SKILL_COUNT || skill_of(task) == skill) {
            strings_remove(&missed->drills, drill);
            strings_add(&missed->drills, drill);
            *from_game = is_from_game(missed, drill);
            return true;
        }
        task_finish(task);
    }
    return false;
}

void missed_add(MissedDrills *missed, App *app, const Task *task) {
    const char *drill = task_text(task->kind, &task->position);
    strings_add(&missed->drills, drill);
    if (!is_from_game(missed, drill)) {
        app_record(app, (ProgressChange){.kind = PROGRESS_DRILL_MISSED, .subject = drill});
    }
}

void missed_remove(MissedDrills *missed, App *app, const Task *task) {
    const char *drill = task_text(task->kind, &task->position);
    strings_remove(&missed->drills, drill);
    if (strings_has(&app_progress(app)->missed, drill)) {
        app_record(app, (ProgressChange){.kind = PROGRESS_DRILL_SOLVED, .subject = drill});
    }
    for (size_t i = 0; i < missed->mistake_count; i++) {
        if (strcmp(missed->mistakes[i].drill.data, drill) == 0) {
            app_record(app, (ProgressChange){.kind = PROGRESS_MISTAKE_SOLVED,
                                             .subject = digits(missed->mistakes[i].key)});
        }
    }
}
