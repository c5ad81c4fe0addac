/* The class, with a row for each pupil. */
#include "base/phrase.h"
#include "coach/sentences.h"
#include "flow/report/pages.h"

/* With these, a row fits 80 columns. */
enum { SHOWN_HOMEWORK = 4 };
#define HOMEWORK "%-9s"
#define MARK "%-7s "
#define COUNTS "%-8s%-7s%s"

static size_t first_shown(const HomeworkList *class) {
    return class->count - min_size(class->count, SHOWN_HOMEWORK);
}

static const char *letter_of(const HomeworkList *class, size_t index) {
    return phrase("%c", 'A' + (int)(index - first_shown(class)));
}

static const char *say_headings(const HomeworkList *class) {
    Text row = {0};
    text_addf(&row, HOMEWORK, "homework");
    for (size_t i = first_shown(class); i < class->count; i++) {
        text_addf(&row, MARK, letter_of(class, i));
    }
    text_addf(&row, COUNTS, "lessons", "skills", "rivals");
    return phrase_take(&row);
}

static const char *say_mark(Standing standing) {
    if (standing.marks.asked == 0) {
        return standing.done ? "done" : standing.begun ? "begun" : "-";
    }
    return phrase(standing.done ? "%s/%s" : "(%s/%s)", digits(standing.marks.right),
                  digits(standing.marks.asked));
}

static const char *say_row(const Progress *progress, const HomeworkList *class) {
    HomeworkList own;
    homework_of_pupil(&own, progress);
    uint64_t homework = 0;
    for (size_t i = 0; i < own.count; i++) {
        homework += own.items[i].done;
    }
    uint64_t levels = 0;
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        levels += standing_level(progress, skill);
    }
    Text row = {0};
    text_addf(&row, HOMEWORK, digits(homework));
    for (size_t i = first_shown(class); i < class->count; i++) {
        text_addf(&row, MARK,
                  say_mark(standing_in_homework(progress, &own, class->items[i].name.data)));
    }
    text_addf(&row, COUNTS, digits(standing_count_done(progress, WORK_LESSON)), digits(levels),
              digits(standing_count_done(progress, WORK_RIVAL)));
    homework_finish(&own);
    return phrase_take(&row);
}

static void add_homework(Scene *page, const HomeworkList *class, size_t pupils) {
    scene_add_item(page, ITEM_HEADING, "Homework in the table", "");
    for (size_t i = first_shown(class); i < class->count; i++) {
        scene_add_item(page, ITEM_PARAGRAPH,
                       phrase("%s is \"%s\", finished by %zu of %zu.", letter_of(class, i),
                              homework_title(class->items[i].name.data), class->items[i].done,
                              pupils),
                       "");
    }
    scene_add_item(page, ITEM_PARAGRAPH,
                   "A mark is the answers right at the first try, out of those asked.", "");
    scene_add_item(page, ITEM_PARAGRAPH, "Brackets mean that the work is not finished.", "");
    if (first_shown(class) > 0) {
        scene_add_item(page, ITEM_PARAGRAPH,
                       "For earlier homework, run nimsum report with --player or --csv.", "");
    }
}

void class_table_add(Scene *page, const Roster *roster) {
    HomeworkList class;
    homework_of_class(&class, roster);
    scene_add_item(page, ITEM_HEADING, "All players", "");
    scene_add_item(page, ITEM_ROW, "", say_headings(&class));
    for (size_t i = 0, mark = phrase_mark(); i < roster->count; i++, phrase_release(mark)) {
        const Pupil *pupil = &roster->pupils[i];
        scene_add_item(page, ITEM_ROW, text_str(&pupil->name),
                       pupil->is_damaged ? "cannot be read" : say_row(&pupil->progress, &class));
    }
    scene_add_item(
        page, ITEM_PARAGRAPH,
        phrase("There are %zu lessons to do, %d skill levels to gain and %zu rivals to beat.",
               standing_count(WORK_LESSON), SKILL_COUNT * SKILL_LEVELS, standing_count(WORK_RIVAL)),
        "");
    if (class.count > 0) {
        add_homework(page, &class, roster->count);
    }
    homework_finish(&class);
    missed_steps_add_for_class(page, roster);
}
