#include "modes/lessons/assignment.h"

#include <stdio.h>
#include <string.h>

#include "base/language.h"
#include "base/letters.h"
#include "cli/usage.h"
#include "course/marks.h"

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

static void marking_keep(const Marking *marking, size_t at, StepMarks step) {
    step.number = at + 1;
    (void)snprintf(step.question, sizeof step.question, "%s", marking->keys.items[at].data);
    app_keep(
        marking->app,
        (ProgressChange){.kind = PROGRESS_MARKS, .subject = marking->name.data, .marks = step});
}

/* That step's marks under any name, or none. */
static StepMarks marking_find(const Marking *marking, const char *name, size_t at, size_t part) {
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

static Standing stand_in(App *app, const char *name) {
    return standing_in(app_progress(app), name);
}

/* Releases 1.1 and 1.2 stored a homework under other names: by its content, and by its title. */

/* Whether all that 1.2 has answers to is here and, if that was finished, nothing more. */
static bool has_same_questions(const Marking *marking, Standing old) {
    uint64_t found = 0;
    for (size_t at = 0; at < marking->lesson->count; at++) {
        const StepMarks step = marking_find(marking, old.name, at, 0);
        found += step.marks.asked;
        if (old.done && !step.done && step_questions(&marking->lesson->steps[at]) > 0) {
            return false;
        }
    }
    return old.begun && found == old.marks.asked;
}

/* 1.2 kept a dealt step's totals and not their order, so its misses are taken to have come first.
 */
static void carry_over(const Marking *marking, size_t at, StepMarks old) {
    const Step *step = &marking->lesson->steps[at];
    const uint64_t misses = old.marks.asked - old.marks.right;
    if (step_is_dealt(step)) {
        for (size_t part = 1; part <= min_u64(old.marks.asked, step->times); part++) {
            const Marks marks = {
                .right = part > misses ? 1 : 0, .asked = 1, .date = old.marks.date};
            marking_keep(marking, at, (StepMarks){.marks = marks, .part = part, .done = true});
        }
        old.marks.right = old.marks.asked = 0;
    }
    if (old.number > 0) {
        marking_keep(marking, at, old);
    }
}

static void drop(App *app, const char *name) {
    app_record(app, (ProgressChange){.kind = PROGRESS_LESSON_GONE, .subject = name});
}

/* 1.1 kept no marks, so such work only gains its title. */
static void give_title(App *app, Standing untitled, const char *name) {
    const uint64_t reached = counters_get(&app_progress(app)->steps, untitled.name);
    const ProgressKind kind = untitled.done ? PROGRESS_LESSON_DONE : PROGRESS_STEP;
    app_keep(app, (ProgressChange){.kind = kind, .subject = name, .number = reached});
    drop(app, untitled.name);
}

static bool has_other_version(App *app, HomeworkName own) {
    const MarkBook *book = &app_progress(app)->marks;
    bool found = false;
    for (size_t i = 0; !found && i < book->keys.count; i++) {
        const char *name = text_str(&book->lists[i].name);
        const HomeworkName other = homework_read_name(name);
        found = other.title != NULL && stand_in(app, name).begun &&
                (letters_match(other.title, own.title) ||
                 (own.questions > 0 && strcmp(other.fingerprint, own.fingerprint) == 0));
    }
    return found;
}

/* Work that was finished in 1.2 stays under its old name, and so keeps its figures. */
static void take_up_older(Marking *marking, const char *content) {
    App *app = marking->app;
    const Standing old = stand_in(app, homework_name_by_title(marking->lesson));
    const Standing untitled = stand_in(app, homework_name_by_content(content));
    const bool is_same = has_same_questions(marking, old);
    if (untitled.begun && !old.begun) {
        text_set(&marking->name, old.name);
        give_title(app, untitled, marking->name.data);
    } else if (is_same && old.done) {
        text_set(&marking->name, old.name);
    } else if (is_same) {
        for (size_t at = 0; at < marking->lesson->count; at++) {
            carry_over(marking, at, marking_find(marking, old.name, at, 0));
        }
        drop(app, old.name);
    }
}

const char *assignment_open(Marking *marking, const char *content) {
    App *app = marking->app;
    const Standing own = stand_in(app, homework_name(marking->lesson, &marking->keys));
    text_set(&marking->name, own.name);
    if (!own.begun) {
        take_up_older(marking, content);
    }
    const Standing standing = stand_in(app, marking->name.data);
    if (standing.done) {
        return _("You have finished this before, so this time is for practice.");
    }
    return !standing.begun && has_other_version(app, homework_read_name(standing.name))
               ? _("This lesson has changed, so it is new work. Your earlier marks are kept.")
               : "";
}

bool assignment_is_half_done(const Player *player, const Lesson *lesson, const char *content) {
    StringSet keys = {0};
    homework_list_keys(lesson, &keys);
    const char *names[] = {homework_name(lesson, &keys), homework_name_by_title(lesson),
                           homework_name_by_content(content)};
    strings_finish(&keys);
    Progress progress = {0};
    (void)progress_load(player, &progress, NULL); /* damage is told to whoever plays as them */
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const Standing standing = standing_in(&progress, names[i]);
        found = found || (standing.begun && !standing.done);
    }
    progress_finish(&progress);
    return found;
}

/* The seed is kept, or another one would be a way to get other boards. */
Dealer assignment_dealer(const Marking *marking, size_t at, uint64_t seed) {
    const Counters *seeds = &app_progress(marking->app)->seeds;
    const char *name = marking->name.data;
    if (counters_get(seeds, name) == 0) {
        seed = random_mix_text(random_mix(0, seed), letters_key(name));
        app_record(marking->app, (ProgressChange){.kind = PROGRESS_SEED,
                                                  .subject = name,
                                                  .number = seed % SEED_RANGE + 1});
    }
    Dealer dealer = {
        .random = {random_mix_text(counters_get(seeds, name), marking->keys.items[at].data)},
        .is_homework = true};
    lesson_note_boards(marking->lesson, &dealer.seen);
    return dealer;
}

/* Anyone can type a pupil's name, so a mark is not told again. */
const char *assignment_say_mark(const Marking *marking) {
    const Standing standing = stand_in(marking->app, marking->name.data);
    return standing.done || standing.marks.asked == 0
               ? ""
               : phrase(_("You got %1$s of %2$s right at the first try."),
                        digits(standing.marks.right), digits(standing.marks.asked));
}

/* A name that would need more than quotes in a shell is left for the command to ask. */
const char *assignment_say_hand_in(const char *name) {
    if (*name == '\0') {
        return _("This work has no name on it, so nimsum hand-in leaves it out.");
    }
    const char *quote = strpbrk(name, " '#&()*;<>?[]{|}~") != NULL ? "\"" : "";
    return phrase("%s\n%s", _("Once you have quit, type this to hand in your marks:"),
                  strpbrk(name, "\"$`\\!") != NULL
                      ? "nimsum hand-in"
                      : phrase("nimsum hand-in --player %s%s%s", quote, name, quote));
}

bool assignment_can_be_handed_in(void) {
    return usage_find_verb("hand-in") != &no_verb;
}
