#include "flow/report/standing.h"

#include <stdlib.h>
#include <string.h>

#include "base/assets.h"
#include "base/language.h"
#include "base/letters.h"
#include "base/memory.h"
#include "base/phrase.h"
#include "course/outline.h"
#include "rivals/stars.h"

/* More than a year's worth. Without a limit, pupils who each had their own titles would make a
 * report grow as the square of their number. */
enum { MOST_EXPECTED = 60 };

size_t standing_count(WorkKind kind) {
    return kind == WORK_LESSON ? outline_count : kind == WORK_SKILL ? SKILL_COUNT : rival_count();
}

unsigned standing_level(const Progress *progress, Skill skill) {
    const uint64_t points = counters_get(&progress->skills, skills[skill].name);
    return points > 0 ? skill_level(points) : 0;
}

static Standing in_lesson(const Progress *progress, const char *name, const char *item) {
    const bool done = strings_has(&progress->lessons, name);
    return (Standing){name, item,
                      done || counters_get(&progress->steps, name) > 0 ||
                          marks_of(&progress->marks, name).count > 0,
                      done, marks_total(&progress->marks, name)};
}

Standing standing_at(const Progress *progress, WorkKind kind, size_t index) {
    const char *item = kind == WORK_LESSON  ? lesson_id(outline[index].index)
                       : kind == WORK_SKILL ? skills[index].name
                                            : rival_at(index)->character.id;
    Standing standing = in_lesson(progress, marks_name(kind, item), item);
    if (kind == WORK_SKILL) {
        standing.begun = standing.begun || standing_level(progress, (Skill)index) > 0;
        standing.done = standing_level(progress, (Skill)index) == SKILL_LEVELS;
    } else if (kind == WORK_RIVAL) {
        standing.begun = standing.begun || stars_held(&progress->stars, rival_at(index)) != 0;
        standing.done = stars_has(&progress->stars, rival_at(index), STAR_WON);
    }
    return standing;
}

size_t standing_count_done(const Progress *progress, WorkKind kind) {
    size_t done = 0;
    for (size_t i = 0; i < standing_count(kind); i++) {
        done += standing_at(progress, kind, i).done ? 1 : 0;
    }
    return done;
}

static size_t find_homework(const HomeworkList *list, const char *name) {
    return strings_find(&list->keys, letters_key(name));
}

static void add_homework(HomeworkList *list, const char *name, Date date, size_t done) {
    const size_t at = find_homework(list, name);
    list->items = memory_reserve(list->items, &list->capacity, at + 1, sizeof(Homework));
    if (at == list->count) {
        strings_add(&list->keys, letters_key(name));
        list->items[list->count++] = (Homework){0};
        text_add(&list->items[at].name, name);
    }
    Homework *homework = &list->items[at];
    homework->date =
        homework->date == 0 || (date > 0 && date < homework->date) ? date : homework->date;
    homework->done += done;
}

static int by_date(const void *left, const void *right) {
    const Homework *a = left;
    const Homework *b = right;
    return a->date != b->date ? a->date - b->date : strcmp(a->name.data, b->name.data);
}

static void sort_homework(HomeworkList *list) {
    if (list->count > 0) {
        qsort(list->items, list->count, sizeof(Homework), by_date);
    }
    strings_finish(&list->keys);
    for (size_t i = 0; i < list->count; i++) {
        strings_add(&list->keys, letters_key(list->items[i].name.data));
    }
}

void homework_of_pupil(HomeworkList *list, const Progress *progress) {
    const StringSet *sets[] = {&progress->marks.names, &progress->lessons, &progress->steps.names};
    *list = (HomeworkList){0};
    for (size_t set = 0; set < COUNT_OF(sets); set++) {
        for (size_t i = 0; i < sets[set]->count; i++) {
            const Standing standing = in_lesson(progress, text_str(&sets[set]->items[i]), "");
            if (marks_homework_title(standing.name) != NULL && standing.begun &&
                find_homework(list, standing.name) == list->count) {
                add_homework(list, standing.name, standing.marks.date, standing.done ? 1 : 0);
            }
        }
    }
    sort_homework(list);
}

void homework_of_class(HomeworkList *list, const Roster *roster) {
    *list = (HomeworkList){0};
    for (size_t pupil = 0, mark = phrase_mark(); pupil < roster->count;
         pupil++, phrase_release(mark)) {
        HomeworkList own;
        homework_of_pupil(&own, &roster->pupils[pupil].progress);
        for (size_t i = 0; i < own.count; i++) {
            add_homework(list, own.items[i].name.data, own.items[i].date, own.items[i].done);
        }
        homework_finish(&own);
    }
    sort_homework(list);
}

void homework_finish(HomeworkList *list) {
    for (size_t i = 0; i < list->count; i++) {
        text_finish(&list->items[i].name);
    }
    free(list->items);
    strings_finish(&list->keys);
}

const char *homework_title(const char *name) {
    return *marks_homework_title(name) != '\0' ? marks_homework_title(name)
                                               : _("untitled homework");
}

Standing standing_in_homework(const Progress *progress, const HomeworkList *own, const char *name) {
    const size_t at = find_homework(own, name);
    return in_lesson(progress, at < own->count ? own->items[at].name.data : name,
                     homework_title(name));
}

/* Untitled homework is expected of nobody, since a pupil who lacks it may have it under its title.
 */
void standing_visit_homework(const Progress *progress, const HomeworkList *class,
                             StandingVisitor visit, void *context) {
    const size_t first_expected = class->count - min_size(class->count, MOST_EXPECTED);
    HomeworkList own;
    homework_of_pupil(&own, progress);
    for (size_t i = 0; i < own.count; i++) {
        const size_t at = find_homework(class, own.items[i].name.data);
        if (at < first_expected) {
            const Standing standing =
                standing_in_homework(progress, &own, class->items[at].name.data);
            visit(context, &standing);
        }
    }
    for (size_t i = first_expected; i < class->count; i++) {
        const Standing standing = standing_in_homework(progress, &own, class->items[i].name.data);
        if (standing.begun || *marks_homework_title(standing.name) != '\0') {
            visit(context, &standing);
        }
    }
    homework_finish(&own);
}
