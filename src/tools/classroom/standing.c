#include "tools/classroom/standing.h"

#include <stdlib.h>
#include <string.h>

#include "base/assets.h"
#include "base/language.h"
#include "base/letters.h"
#include "base/memory.h"
#include "base/text.h"
#include "characters/stars.h"
#include "course/homework.h"
#include "course/outline.h"

/* More than a year's worth. Without a limit, pupils who each had their own titles would make a
 * report grow as the square of their number. */
enum { MOST_EXPECTED = 60 };

size_t standing_count(WorkKind kind) {
    return kind == WORK_LESSON  ? asset_lesson_count
           : kind == WORK_SKILL ? SKILL_COUNT
                                : rival_count();
}

Standing standing_at(const Progress *progress, WorkKind kind, size_t index) {
    const char *item = kind == WORK_LESSON  ? lesson_id(index)
                       : kind == WORK_SKILL ? skills[index].name
                                            : rival_at(index)->character.id;
    Standing standing = standing_in(progress, marks_name(kind, item));
    standing.item = item;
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

static void add_homework(HomeworkList *list, const char *key, Standing standing) {
    const size_t at = strings_find(&list->keys, key);
    list->items = memory_reserve(list->items, &list->capacity, at + 1, sizeof(Homework));
    if (at == list->count) {
        strings_add(&list->keys, key);
        list->items[list->count++] = (Homework){.found = at};
        text_add(&list->items[at].name, standing.name);
        text_add(&list->items[at].label, homework_read_name(standing.name).title);
    }
    Homework *homework = &list->items[at];
    const Date date = standing.marks.date;
    homework->date =
        homework->date == 0 || (date > 0 && date < homework->date) ? date : homework->date;
    homework->done += standing.done ? 1 : 0;
}

static int by_date(const void *left, const void *right) {
    const Homework *a = left;
    const Homework *b = right;
    const int order =
        a->date != b->date ? a->date - b->date : strcoll(text_str(&a->label), text_str(&b->label));
    return order != 0 ? order : (int)a->found - (int)b->found;
}

static void number_namesakes(HomeworkList *list) {
    Counters uses = {0};
    for (Homework *item = list->items; item < list->items + list->count; item++) {
        const char *title = phrase("%s", text_str(&item->label));
        while (*title != '\0' && counters_get(&uses, letters_key(item->label.data)) > 0) {
            const uint64_t number = counters_get(&uses, letters_key(title)) + 1;
            counters_set(&uses, letters_key(title), number);
            text_set(&item->label, phrase("%s (%s)", title, digits(number)));
            item->is_numbered = true;
        }
        counters_set(&uses, letters_key(text_str(&item->label)), 1);
    }
    counters_finish(&uses);
}

void homework_of_class(HomeworkList *list, const Roster *roster) {
    *list = (HomeworkList){0};
    for (size_t pupil = 0, mark = phrase_mark(); pupil < roster->count;
         pupil++, phrase_release(mark)) {
        const Progress *progress = &roster->pupils[pupil].progress;
        for (size_t i = 0; i < progress->marks.keys.count; i++) {
            const Standing standing =
                standing_in(progress, text_str(&progress->marks.lists[i].name));
            if (standing.begun && homework_read_name(standing.name).title != NULL) {
                add_homework(list, progress->marks.keys.items[i].data, standing);
            }
        }
    }
    strings_finish(&list->keys);
    if (list->count > 0) {
        qsort(list->items, list->count, sizeof(Homework), by_date);
        number_namesakes(list);
    }
    for (size_t i = 0; i < list->count; i++) {
        strings_add(&list->keys, letters_key(list->items[i].name.data));
    }
}

void homework_finish(HomeworkList *list) {
    for (size_t i = 0; i < list->count; i++) {
        text_finish(&list->items[i].name);
        text_finish(&list->items[i].label);
    }
    free(list->items);
    strings_finish(&list->keys);
}

/* Progress may be from a release that has other lessons. */
const char *homework_label(const HomeworkList *class, const char *name) {
    const size_t at = strings_find(&class->keys, letters_key(name));
    if (at < class->count) {
        const Text *label = &class->items[at].label;
        return label->length > 0 ? label->data : _("untitled homework");
    }
    return lesson_find(name) != NO_INDEX ? lesson_title(lesson_find(name)) : name;
}

/* Untitled homework is expected of nobody, since a pupil who lacks it may have it under its title.
 */
bool standing_in_homework(const Progress *progress, const HomeworkList *class, size_t index,
                          Standing *standing) {
    const Homework *homework = &class->items[index];
    const bool is_expected = index + MOST_EXPECTED >= class->count && homework->label.length > 0;
    *standing = (Standing){0};
    if (is_expected || strings_has(&progress->marks.keys, class->keys.items[index].data)) {
        *standing = standing_in(progress, homework->name.data);
        standing->item = homework_label(class, homework->name.data);
    }
    return is_expected || standing->begun;
}
